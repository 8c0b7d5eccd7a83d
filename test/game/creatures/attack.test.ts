import { expect, test } from 'vitest';
import { rollAttack } from '../../../src/game/creatures/attack.js';
import { CRITICAL, HIT, MISS, scriptedDice, seededDice } from '../../support/game.js';

function tally(outcomes: ('hit' | 'critical' | 'miss')[]) {
  const counts = { hit: 0, critical: 0, miss: 0 };
  for (const outcome of outcomes) counts[outcome]++;
  return counts;
}

test('creature 4: an attack is one roll, of whose 100 faces 65 hit, 15 are critical and 20 miss', () => {
  const outcomes = Array.from(
    { length: 100 },
    (_, face) => rollAttack(14, 11, scriptedDice(face + 1)).outcome,
  );
  expect(tally(outcomes)).toEqual({ hit: 65, critical: 15, miss: 20 });
});

test('creature 4: 100,000 seeded attacks are 65/15/20 within half a point', () => {
  const dice = seededDice(1);
  const { hit, critical, miss } = tally(
    Array.from({ length: 100_000 }, () => rollAttack(14, 11, dice).outcome),
  );
  expect(Math.abs(hit - 65_000)).toBeLessThan(500);
  expect(Math.abs(critical - 15_000)).toBeLessThan(500);
  expect(Math.abs(miss - 20_000)).toBeLessThan(500);
});

test.each([
  [14, 11, 3, 6],
  [14, -2, 16, 32],
  [14, 19, 1, 2],
  [14, 14, 1, 2],
  [0, 0, 1, 2],
])(
  'creature 4: attack %i against defence %i deals %i, or %i if critical',
  (attack, defence, hit, critical) => {
    const damages = [HIT, CRITICAL, MISS].map(
      (roll) => rollAttack(attack, defence, scriptedDice(roll)).damage,
    );
    expect(damages).toEqual([hit, critical, 0]);
  },
);
