import { expect, test } from 'vitest';
import { isRecent, recentIds, withRecent } from '../../src/saves/recent.js';

test('a save knows its latest 40 interactions, and no part of one', () => {
  const ids = Array.from({ length: 50 }, (_, index) => `${10n ** 18n + BigInt(index)}`);
  const recent = ids.reduce(withRecent, '');
  expect(recentIds(recent)).toEqual(ids.slice(10));
  expect(ids.filter((id) => isRecent(recent, id))).toEqual(ids.slice(10));
  expect([ids[20].slice(1), ids[20].slice(0, -1)].some((part) => isRecent(recent, part))).toBe(false);
});
