import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Playground, startPlayground } from '../../src/playground/server.js';
import { launchBrowser, PHONE, Tab } from '../support/browser.js';
import { sampleBot } from './sample-bot.js';

let browser: Browser;
let router: ReturnType<typeof sampleBot>;
let channelFolder: string;
let playground: Playground;
let tab: Tab;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

beforeEach(async () => {
  router = sampleBot();
  channelFolder = mkdtempSync(join(tmpdir(), 'crittercrawl-channel-'));
  playground = await startPlayground({ router, logger: console, channelFolder, port: 0, sparePorts: 0 });
  tab = await Tab.open(browser, playground.url);
});

afterEach(async () => {
  await tab.page.close();
  await playground.close();
  rmSync(channelFolder, { recursive: true });
  expect(tab.faults).toEqual([]);
});

const focused = () => tab.page.locator(':focus').textContent();
const top = async (post, text) => (await post.getByText(text, { exact: true }).boundingBox()).y;

test('draws every part of a message, and loads no outside picture', async () => {
  const post = await tab.type('/gallery');
  const texts = (selector) => post.locator(selector).allTextContents();
  expect(await texts('.content')).toEqual(['For @Player Two: <img src=x onerror=alert(1)>']);
  expect(await texts('.embed-author, .embed-title em, .embed-footer')).toEqual([
    '**The author**',
    'title',
    'The footer',
  ]);
  expect(
    (await texts('.embed-description :is(h4, strong, u, s, code, blockquote, li, pre, small)')).join(),
  ).toBe('Heading,bold,underline,strike,code,A quote,one,two,A block,Small print');
  expect(await texts('.embed time')).toEqual([expect.stringMatching(/^\d+ years ago$/)]);
  const bar = await post.locator('.embed').evaluateAll(([embed]) => getComputedStyle(embed).borderLeftColor);
  expect(bar).toBe('rgb(0, 255, 127)');
  expect(await post.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);

  const pictures = await post
    .locator('.said img')
    .evaluateAll((images) =>
      Promise.all(images.map((image) => image.decode().then(() => [image.alt, image.naturalWidth]))),
    );
  expect(pictures).toEqual([
    ['A face', 128],
    ['A view', 800],
  ]);

  expect(await post.getByText('secret').isVisible()).toBe(false);
  await post.getByRole('button', { name: 'Show spoiler' }).click();
  expect(await post.getByText('secret').isVisible()).toBe(true);
});

test('on a phone, inline fields stack, nothing overflows and the guide is a press away', async () => {
  const post = await tab.type('/gallery');
  await post.locator('.said img').evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  expect(await top(post, 'Right')).toBe(await top(post, 'Left'));
  await tab.page.setViewportSize(PHONE);
  expect(await top(post, 'Right')).toBeGreaterThan(await top(post, 'Left'));
  const overflows = await tab.page
    .locator('html, #scroller')
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(overflows).toEqual([0, 0]);

  const setup = tab.page.getByText('npx crittercrawl setup');
  expect(await setup.isVisible()).toBe(false);
  await tab.page.getByRole('button', { name: 'Guide' }).click();
  expect(await setup.isVisible()).toBe(true);
});

test('the keyboard alone completes and sends a command', async () => {
  const { keyboard } = tab.page;
  await keyboard.type('/exp');
  await keyboard.press('Enter');
  await tab.page.getByRole('option', { name: 'North', selected: true }).waitFor();
  await keyboard.press('ArrowDown');
  await keyboard.press('Tab');
  expect(await tab.box.inputValue()).toBe('/explore direction:South ');
  await tab.move(() => keyboard.press('Enter'));
  expect(router.requests).toMatchObject([{ name: 'explore', options: { direction: 'south' } }]);
});

test('an autocomplete option shows the name and sends the value', async () => {
  await tab.box.fill('/creatures Eck');
  await tab.page.getByRole('option', { name: 'Level 2 Eckanz' }).click();
  await tab.move(() => tab.box.press('Enter'));
  expect(router.requests.at(-1).options).toEqual({ creature: '7' });
});

test('the keyboard works menus and buttons, and keeps its place when the message changes', async () => {
  const { keyboard } = tab.page;
  const post = await tab.type('/gallery');
  for (const key of ['Shift+Tab', 'Enter', 'ArrowDown']) await keyboard.press(key);
  await tab.move(() => keyboard.press('Enter'));
  expect(await post.textContent()).toContain('Pressed pet dog');
  expect(await focused()).toBe('Pick a pet');

  for (const key of ['Shift+Tab', 'Shift+Tab']) await keyboard.press(key);
  await tab.move(() => keyboard.press('Space'));
  expect(await post.textContent()).toContain('Pressed Two');
  expect(await focused()).toBe('Two');
});

test('a mistake is explained, and stays in the box to be mended', async () => {
  await tab.box.fill('/explore up');
  await tab.move(() => tab.box.press('Enter'));
  expect(await tab.page.getByRole('alert').textContent()).toContain('Choose North, South, East or West.');
  expect(await tab.box.inputValue()).toBe('/explore up');
});

test('a ping is marked on the other player until they look', async () => {
  await tab.type('/gallery');
  const cue = tab.player('Player Two').getByText('pinged');
  expect(await cue.isVisible()).toBe(true);
  await tab.playAs('Player Two');
  await tab.playAs('Player One');
  expect(await cue.isVisible()).toBe(false);
});

test('a second window sees public messages arrive, and no private ones', async () => {
  const other = await Tab.open(browser, playground.url);
  await other.playAs('Player Two');
  const secret = await tab.type('/data export');
  await tab.type('/start');
  await other.page.getByText('Ran start').waitFor();
  expect(await other.posts.count()).toBe(1);
  await other.page.close();

  await tab.press(secret, 'Dismiss message');
  expect(await tab.posts.count()).toBe(1);
});
