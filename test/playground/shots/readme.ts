// Takes docs/images/playground.png: a real maze fight, with the shipped data.
import { launchBrowser, PlaygroundProcess, Tab } from '../../support/browser.js';

const playground = new PlaygroundProcess();
const browser = await launchBrowser();
try {
  await playground.start(Date.now());
  const tab = await Tab.open(browser, playground.url, { width: 900, height: 660 }, 1.5);
  const fight = await tab.type('/start Ada Squaretell');
  await tab.press(fight, 'East');
  // It never does more than 18, so most enemies are left standing.
  await tab.press(fight, 'Magic Missile');
  if (!(await tab.offers(fight, 'Attack'))) throw new Error('The enemy fell too soon. Run this again.');
  await tab.box.focus();
  await tab.page.mouse.move(0, 0);
  await tab.page.screenshot({ path: 'docs/images/playground.png', caret: 'hide' });
} finally {
  await browser.close();
  await playground.remove();
}
