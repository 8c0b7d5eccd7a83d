// Takes each scene at desktop and phone width into screenshots/, to be looked over after a change.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESKTOP, launchBrowser, PHONE, PlaygroundProcess, Tab } from '../../support/browser.js';

const playground = new PlaygroundProcess();
// The first kill drops an egg, so that a hatching is sure to be seen.
mkdirSync(join(playground.folder, 'dungeon'));
writeFileSync(join(playground.folder, 'dungeon/rules.yaml'), 'eggs:\n  firstKill: 1\n');
const browser = await launchBrowser();
let taken = 0;

async function shoot(tab: Tab, name: string): Promise<void> {
  const number = String(++taken).padStart(2, '0');
  for (const [width, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await tab.page.setViewportSize(viewport);
    await tab.screenshot(`screenshots/${width}/${number}-${name}.png`);
  }
}

/** Types a command, presses buttons on its answer, and takes the result. */
async function scene(tab: Tab, name: string, command: string, ...labels: string[]): Promise<void> {
  await tab.type(command);
  for (const label of labels) await tab.press(await tab.last(), label);
  await shoot(tab, name);
}

async function attackToTheEnd(tab: Tab, name: string): Promise<void> {
  const post = await tab.last();
  while (await tab.offers(post, 'Attack')) await tab.press(post, 'Attack');
  await shoot(tab, name);
}

async function adventures(tab: Tab): Promise<void> {
  await scene(tab, 'start', '/start Ada');
  await scene(tab, 'refusal', '/explore west');
  await scene(tab, 'fight', '/explore east');
  await attackToTheEnd(tab, 'hatching');
  await scene(tab, 'maze', '/explore east');
  await scene(tab, 'quit', '/quit');
  await scene(tab, 'run-over', '/quit', 'Confirm');
  await scene(tab, 'lair', '/lair');
  await attackToTheEnd(tab, 'lair-lost');
  await scene(tab, 'lair-healed', '/lair', 'Heal', 'Heal', 'Heal', 'Heal');
  await attackToTheEnd(tab, 'lair-won');
  await scene(tab, 'daily', '/daily');
  await scene(tab, 'daily-over', '/quit', 'Confirm');
  await tab.press(await tab.last(), 'Share');
  await shoot(tab, 'daily-shared');
}

async function duels(tab: Tab): Promise<void> {
  await scene(tab, 'wild', '/duel', 'Screech');
  await attackToTheEnd(tab, 'wild-result');
  await scene(tab, 'challenge', '/duel @Player Two');
  await tab.playAs('Player Two');
  await tab.press(await tab.last(), 'Accept');
  await tab.playAs('Player One');
  await shoot(tab, 'duel');
  await tab.press(await tab.last(), 'Auto');
  await tab.playAs('Player Two');
  await attackToTheEnd(tab, 'duel-result');
  await tab.playAs('Player One');
}

try {
  await playground.start(Date.now(), { DATA_DIR: 'dungeon' });
  const tab = await Tab.open(browser, playground.url);
  await shoot(tab, 'welcome');
  await adventures(tab);
  await duels(tab);
  for (const command of ['creatures', 'creatures 1', 'top', 'log', 'help', 'data export', 'data delete']) {
    await scene(tab, command.replace(' ', '-'), `/${command}`);
  }
  await scene(tab, 'mistake', '/explore up');
  await tab.box.fill('/');
  await tab.page.locator('#suggestions').getByRole('option').first().waitFor();
  await shoot(tab, 'commands');
  console.log(`Took ${taken} scenes into screenshots/.`);
} finally {
  await browser.close();
  await playground.remove();
}
