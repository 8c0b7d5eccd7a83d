import { expect, test } from 'vitest';
import { type Dice, deriveSeed, diceFrom, pick } from '../../src/game/dice.js';
import { frozen, seededDice, seedOf } from '../support/game.js';

const rolls = (dice: Dice) => Array.from({ length: 20 }, () => dice.roll(1, 1000));

test('dice go on from a saved state just as they would have', () => {
  const dice = seededDice(1);
  const first = rolls(dice);
  const saved = diceFrom(frozen(JSON.parse(JSON.stringify(dice.state()))));
  const next = rolls(dice);
  expect(rolls(saved)).toEqual(next);
  expect(next).not.toEqual(first);
});

test('each list of labels derives a seed of its own', () => {
  const labels = [[], [0], [1], [0, 0], [0, 1], [1, 0], [1, 1, 2], [1, 2, 1]];
  expect(new Set(labels.map((list) => String(deriveSeed(seedOf(1), ...list)))).size).toBe(labels.length);
});

test('the first roll of neighbouring seeds is fair', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => seededDice(seed).roll(1, 6));
  for (let face = 1; face <= 6; face++) {
    expect(Math.abs(firsts.filter((roll) => roll === face).length - 1000)).toBeLessThan(100);
  }
});

test('picking from nothing is an error', () => {
  expect(() => pick([], { roll: () => 0 })).toThrow(RangeError);
});
