import { expect, test } from 'vitest';
import { nearest } from '../../src/base/spelling.js';

test.each([
  ['exlpore', 'explore'],
  ['xeplore', 'explore'],
  ['EXPLOR', 'explore'],
  ['heall', 'heal'],
  ['help', 'help'],
  ['ehla', null],
  ['', null],
  ['h'.repeat(20_000), null],
])('within one edit, word %# is taken for the right one', (word, meant) => {
  expect(nearest(word, ['explore', 'heal', 'help'], 1)).toBe(meant);
});
