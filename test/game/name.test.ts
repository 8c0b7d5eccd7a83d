import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameFrom, validName } from '../../src/game/name.js';

test.each([
  'A',
  'x'.repeat(32),
  '🐉'.repeat(32),
  '勇者',
  'Ærø',
  'می\u200cخواهم',
  '👩\u200d🚀',
  '**@everyone**',
])('names: %s is 1 to 32 characters in some script, and is kept as it is', (name) => {
  expect(validName(` ${name} `)).toBe(name);
});

test.each([
  ['empty', ''],
  ['only spaces', '   '],
  ['too long', 'x'.repeat(33)],
  ['on two lines', 'A\nda'],
  ['split by a line separator', 'A\u2028da'],
  ['turned round', 'A\u202eda'],
  ['invisible', '\u200b\u3164\u2800'],
  ['half a character', 'Ada\ud83d'],
])('names: one that is %s is refused', (_why, name) => {
  expect(validName(name)).toBeNull();
});

test('names: a display name is mended, or else replaced', () => {
  expect(nameFrom('Ada\n\u202eLovelace', 'Hero')).toBe('Ada Lovelace');
  expect(nameFrom('🐉'.repeat(40), 'Hero')).toBe('🐉'.repeat(32));
  expect(nameFrom('\u3164', 'Hero')).toBe('Hero');
});

test('names: any display name gives a valid one', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 50, size: 'max' }), (typed) => {
    const name = nameFrom(typed, 'Hero');
    expect(validName(name)).toBe(name);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
