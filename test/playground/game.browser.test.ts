import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { launchBrowser, PlaygroundProcess, Tab } from '../support/browser.js';

const NOON = Date.UTC(2030, 5, 1, 12);
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const ENV = { DATA_DIR: 'dungeon', DATABASE_URL: 'sqlite://real.sqlite' };

// A test makes dozens of moves in a browser, and some restart the game.
vi.setConfig({ testTimeout: 180_000 });

let browser: Browser;
let playground: PlaygroundProcess;
let tab: Tab;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

beforeEach(async () => {
  playground = new PlaygroundProcess();
  // A goblin waits two rooms east. It outlives any one blow, and falls before the hero can.
  const dungeon = join(playground.folder, ENV.DATA_DIR);
  mkdirSync(dungeon);
  writeFileSync(join(dungeon, 'Map1.txt'), `s n m n n\n${'n n n n n\n'.repeat(3)}n n n f n\n`);
  writeFileSync(join(dungeon, 'Enemies.txt'), 'Goblin,40,p\n');
  // What hatches is each player's own luck, and would tell two equal dailies apart.
  writeFileSync(join(dungeon, 'rules.yaml'), 'eggs:\n  firstKill: 50\n');
  await playground.start(NOON, ENV);
  tab = await Tab.open(browser, playground.url);
});

afterEach(async () => {
  await tab.page.close();
  await playground.remove();
  expect(tab.faults).toEqual([]);
});

const words = async (post) => await post.locator('.said').innerText();
const mover = async (duel) => /(Player \w+), your move/.exec(await words(duel))?.[1];
const rivalOf = (player) => (player === 'Player One' ? 'Player Two' : 'Player One');

async function acceptedDuel(options = '') {
  const challenge = await tab.type(`/duel @Player Two ${options}`);
  expect(await tab.player('Player Two').getByText('pinged').isVisible()).toBe(true);
  await tab.playAs('Player Two');
  await tab.press(challenge, 'Accept');
  expect(await words(await tab.last())).toContain('Player Two accepted your challenge');
  return challenge;
}

test('a newcomer explores, fights and downloads the log', async () => {
  await tab.move(() => tab.page.getByRole('button', { name: 'Start playing' }).click());
  await tab.press(await tab.last(), 'East');
  const fight = await tab.type('/explore east');
  expect(await words(fight)).toContain('Goblin 40/40 HP');
  await tab.press(fight, 'Magic Missile');
  expect(await words(fight)).toMatch(/Player One casts Magic Missile at Goblin for \d+ damage/);
  while (await tab.offers(fight, 'Attack')) await tab.press(fight, 'Attack');
  expect(await fight.textContent()).toContain('Score 40');

  const log = await tab.type('/log');
  const [download] = await Promise.all([
    tab.page.waitForEvent('download'),
    log.getByRole('link', { name: 'GameLog.txt' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('GameLog.txt');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^2030-06-01 12:\d\d:\d\d Player One moves east\.$/m,
  );
});

test('the keyboard alone plays from the welcome into a fight', async () => {
  const { keyboard } = tab.page;
  const focused = () => tab.page.locator(':focus').textContent();
  const enter = () => tab.move(() => keyboard.press('Enter'));
  await enter();
  expect(await focused()).toBe('South');
  await keyboard.press('Tab');
  await enter();
  expect(await focused()).toBe('East');
  await enter();
  expect(await focused()).toBe('Attack');
  await enter();
  expect(await words(await tab.last())).toContain('Player One attacks Goblin');

  await keyboard.type('/spell magic missile');
  await enter();
  expect(await words(await tab.last())).toContain('Player One casts Magic Missile');
});

test('a fight goes on after a restart and a reload, in saves of its own', async () => {
  await tab.type('/explore east');
  const fight = await tab.type('/explore east');
  expect(await playground.stop('SIGINT')).toBe(0);
  await tab.page.getByRole('alert').getByText('The playground has stopped').waitFor();

  await playground.start(NOON, ENV);
  await tab.page.reload();
  await tab.press(fight, 'Attack');
  expect(await words(fight)).toContain('Player One attacks Goblin');
  expect(existsSync(join(playground.folder, 'saves/playground.sqlite'))).toBe(true);
  expect(existsSync(join(playground.folder, 'real.sqlite'))).toBe(false);
});

test('a quick duel ends at once, with its picture', async () => {
  const result = await acceptedDuel('quick');
  expect(await words(result)).toMatch(/wins!/);
  const chart = result.getByRole('img', { name: /both creatures' HP/ });
  expect(await chart.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(0);
});

test('a live duel is played to its end across a restart', async () => {
  const duel = await acceptedDuel();
  const first = await mover(duel);
  await tab.playAs(first);
  await tab.press(duel, 'Screech');

  await playground.start(NOON + MINUTE, ENV);
  expect(await mover(duel)).toBe(rivalOf(first));
  for (let player = rivalOf(first); player; player = await mover(duel)) {
    await tab.playAs(player);
    await tab.press(duel, 'Attack');
  }
  expect(await words(duel)).toMatch(/wins!/);
  expect(await tab.offers(duel, 'Rematch')).toBe(true);
});

test('a live duel is finished after one side walks away', async () => {
  const duel = await acceptedDuel();
  const stayer = rivalOf(await mover(duel));
  await tab.playAs(stayer);
  await tab.press(duel, 'Hurry');
  expect(await words(await tab.last())).toContain('You can Hurry them in');

  await playground.start(NOON + 5 * MINUTE, ENV);
  await tab.press(duel, 'Hurry');
  expect(await mover(duel)).toBe(stayer);
  while (await mover(duel)) await tab.press(duel, 'Attack');
  expect(await words(duel)).toMatch(/wins!/);
});

/** Always takes the first move on offer, turning the compass as it goes. Gives what each scene said. */
async function playDaily(moves) {
  const daily = await tab.type('/daily');
  expect(await daily.textContent()).toContain('Only you can see this');
  const compass = ['North', 'East', 'South', 'West'];
  const scenes = [];
  while (scenes.length < moves && !(await tab.offers(daily, 'Share'))) {
    const turn = Math.floor(scenes.length / 3) % 4;
    for (const label of ['Attack', ...compass.slice(turn), ...compass]) {
      if (!(await tab.offers(daily, label))) continue;
      await tab.press(daily, label);
      break;
    }
    scenes.push((await daily.locator('.embed-description').allInnerTexts()).join('\n'));
  }
  return scenes.join('\n');
}

test('the daily is private, the same for both players, one try, and new the next day', async () => {
  await tab.type('/start Ada Squaretell');
  const ones = await playDaily(10);
  await tab.playAs('Player Two');
  expect(await tab.posts.filter({ hasText: /torch/i }).count()).toBe(0);
  await tab.type('/start Ada Squaretell');
  const timeless = (scenes) => scenes.replace(/The next dungeon opens .*|\d{4}-\d\d-\d\d/g, '');
  expect(timeless(await playDaily(10))).toBe(timeless(ones));

  const prompt = await tab.type('/quit');
  if (await tab.offers(prompt, 'Confirm')) await tab.press(prompt, 'Confirm');
  await playground.start(NOON + 5 * MINUTE, ENV);
  const again = await tab.type('/daily');
  expect(await words(again)).toContain('The next dungeon opens');
  expect(await again.getByRole('button', { name: /^(North|Attack)/ }).count()).toBe(0);

  await playground.start(NOON + DAY, ENV);
  expect(timeless(await playDaily(10))).not.toBe(timeless(ones));
});

test('names that look like markup stay text', async () => {
  await tab.type('/start');
  for (const name of [
    '<img src=x onerror=alert(1)>',
    '**a** _b_ ||c|| `d` ~~e~~ \\',
    '<@100000000000000002> <t:0:R>',
    '# [a](https://a.test)',
  ]) {
    const post = await tab.type(`/start name:${name}`);
    expect(await post.locator('.embed strong').first().textContent()).toBe(name);
    expect(await post.locator('.said :is(img, a, .mention, .spoiler, time, s, h3)').count()).toBe(0);
  }
});

test('the clock control moves the game and its timestamps on, through a restart', async () => {
  await tab.type('/daily');
  const prompt = await tab.type('/quit');
  if (await tab.offers(prompt, 'Confirm')) await tab.press(prompt, 'Confirm');
  const opens = (await tab.type('/daily')).locator('.said time.style-R').first();
  expect(await opens.textContent()).toBe('in 12 hours');
  await tab.advanceClock('hour', 2);
  expect(await opens.textContent()).toBe('in 10 hours');

  await tab.advanceClock('day');
  await playground.start(NOON + MINUTE, ENV);
  const next = await tab.type('/daily');
  expect(await next.getByRole('button', { name: /^(North|East|South|West)/ }).count()).toBeGreaterThan(0);
  expect(await tab.page.locator('#clock').textContent()).toMatch(/^Sun 2 Jun, 14:0\d UTC$/);
});

test('/data delete takes the old export and log off the disk', async () => {
  const folder = join(playground.folder, 'saves/playground-channel');
  const downloads = () =>
    readdirSync(folder).filter(
      (name) => name !== 'posts.json' && readFileSync(join(folder, name)).includes('Zelda'),
    );
  await tab.type('/start Zelda');
  await tab.type('/explore east');
  await tab.type('/log');
  await tab.type('/data export');
  await tab.press(await tab.type('/data delete'), 'Cancel');
  expect(downloads()).toHaveLength(2);
  await tab.press(await tab.type('/data delete'), 'Confirm');
  expect(downloads()).toEqual([]);
});

test('the compass is one row on the narrowest phone', async () => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  const compass = (await tab.type('/start')).getByRole('button', { name: /^(North|East|South|West)/ });
  const tops = await compass.evaluateAll((buttons) => buttons.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual(Array(4).fill(tops[0]));
});
