import { expect, test } from 'vitest';
import type { Rules } from '../../src/game/content.js';
import { type CuteCreature, newCreature } from '../../src/game/creatures/creature.js';
import { beginDuel, type Duel, stepDuel } from '../../src/game/creatures/duel.js';
import { type Solution, solveDuel } from '../../src/simulate/creatures/best-play.js';
import { attacker, type Duellist, playSeries, sensible } from '../../src/simulate/creatures/duellists.js';
import { chanceByAttacks, solveRace } from '../../src/simulate/creatures/race.js';
import {
  allowed,
  CRITICAL,
  HIT,
  MISS,
  SLACKING,
  scriptedDice,
  seededDice,
  speciesOf,
  TORE_CHICK,
  testRules,
} from '../support/game.js';

type Pair = [CuteCreature, CuteCreature];

const rules = testRules();
const race = solveRace(999);
const pair: Pair = [newCreature(SLACKING), newCreature(TORE_CHICK)];
const solution = solveDuel(pair, rules, race) as Solution;
const won = (first: Duellist, second: Duellist, duels: number) =>
  playSeries({ pair, duellists: [first, second] }, duels, rules, seededDice(1)).won;

test('the race gives the chances that can be worked out by hand', () => {
  expect(race(1, 1)).toBeCloseTo(0.8 / (1 - 0.2 * 0.2), 12);
  expect(race(2, 1)).toBeCloseTo((0.15 + 0.65 * 0.2 * race(1, 1)) / (1 - 0.2 * 0.2), 12);
  expect(race(3, 3)).toBeCloseTo(0.64, 2);
});

test('best play lifts Slacking from 0.2% to 27% against Tore-Chick', () => {
  expect(chanceByAttacks(pair, race)).toBeCloseTo(0.002, 3);
  expect(solution.best).toBeCloseTo(0.27, 2);
});

test('played through the real rules, best play wins what was solved, and neither side gains by leaving it', () => {
  const { duellist, best } = solution;
  expect(Math.abs(won(duellist, duellist, 10_000) - best)).toBeLessThan(0.015);
  for (const other of [attacker, sensible(rules)]) {
    expect(won(other, duellist, 3000)).toBeLessThan(best + 0.025);
    expect(won(duellist, other, 3000)).toBeGreaterThan(best - 0.025);
  }
});

/** Seat 0's chance, by trying every choice and roll in the real rules up to the turn limit. */
function chanceOf(duel: Duel, limited: Rules): number {
  const [own, rival] = [duel.sides[duel.mover].creature, duel.sides[duel.mover ? 0 : 1].creature];
  if (duel.result) return 1 - duel.result.winner;
  if (duel.moves === 2 * limited.duels.turnLimit) {
    const hits = (by: CuteCreature, on: CuteCreature) =>
      Math.ceil(on.hp / Math.max(1, by.attack - on.defence));
    return Math.abs(duel.mover - race(hits(own, rival), hits(rival, own)));
  }
  const after = (move: 'attack' | 'screech', ...rolls: number[]) =>
    chanceOf(
      allowed(stepDuel(duel, { seat: duel.mover, move, idleMs: 0 }, rules, scriptedDice(...rolls))).state,
      limited,
    );
  const chances = [
    0.65 * after('attack', HIT) + 0.15 * after('attack', CRITICAL) + 0.2 * after('attack', MISS),
  ];
  if (duel.sides[duel.mover].screeches > 0) chances.push(after('screech'));
  return duel.mover === 0 ? Math.max(...chances) : Math.min(...chances);
}

test.each([1, 2, 3])(
  'with a limit of %i turns each, it equals a full search of the real rules',
  (turnLimit) => {
    const limited = testRules({ duels: { turnLimit } });
    const small: Pair = [newCreature(speciesOf('Wall', 24, 3, 9)), newCreature(speciesOf('Pike', 31, 12, 4))];
    const tosses = [1, 2].map((toss) =>
      chanceOf(
        beginDuel(small, { mode: 'live', levels: 'real', wild: false }, rules, scriptedDice(toss)).state,
        limited,
      ),
    );
    expect(solveDuel(small, limited, race)?.best).toBeCloseTo(
      ((tosses[0] as number) + (tosses[1] as number)) / 2,
      10,
    );
  },
);

test('a duel with too many positions is left unsolved', () => {
  const giant = newCreature(speciesOf('Giant', 999, 20, 0));
  expect(solveDuel([giant, giant], rules, race)).toBeNull();
});
