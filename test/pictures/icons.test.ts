import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { icon } from '../../src/content/values.js';
import { iconPath } from '../../src/pictures/icons.js';

const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  '@iconify-json/game-icons/icons.json',
);

test('searching the file finds what parsing it does, from the first icon to the last and the longest', () => {
  const entries = Object.entries(set.icons);
  const longest = entries.toSorted(([, a], [, b]) => b.body.length - a.body.length).slice(0, 3);
  // A run of neighbours longer than the search window, so that one lies across its edge.
  const sample = [...entries.slice(0, 250), ...entries.slice(-3), ...longest];
  for (const [name, { body }] of sample)
    expect(`<path fill="currentColor" d="${iconPath(name)}"/>`).toBe(body);
});

test.each([
  'Dragon Head',
  'Dragon - Head',
  ' dragon_head ',
  'game-icons:dragon-head',
  'dragon-head.svg',
  'https://game-icons.net/1x1/lorc/dragon-head.html',
])('%j means dragon-head', (name) => {
  expect(iconPath(icon(name, {}))).toMatch(/^M200\.947/);
});

test('an old name leads to its icon', () => {
  expect(set.icons.satellite?.body).toContain(iconPath('sattelite'));
});

test('an unknown name has no icon', () => {
  const unknown = ['Frogg', 'fro', 'icons', 'aliases', 'constructor', '', '蛙'];
  expect(['frog', ...unknown, 'sea-turtle'].filter((name) => iconPath(name) === null)).toEqual(unknown);
});
