import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Content } from '../../../src/game/content.js';
import { findPar } from '../../../src/game/lair/par.js';
import { beginRaid, stepRaid } from '../../../src/game/lair/raid.js';
import { allowed, roomOf, testContent } from '../../support/game.js';

const { hero, lair } = testContent();

/** Tries every line of up to `mostTurns`, leaving none out. */
function shortestWin(content: Content, mostTurns: number): number | null {
  let raids = [beginRaid(content).state];
  for (let turns = 1; turns <= mostTurns; turns++) {
    raids = raids.flatMap((raid) =>
      (['attack', 'heal'] as const).map((type) => allowed(stepRaid(raid, { type })).state),
    );
    if (raids.some((raid) => raid.ending === 'won')) return turns;
    raids = raids.filter((raid) => !raid.ending);
  }
  return null;
}

test('par: no win in the core lair is shorter than 15 turns', () => {
  expect(findPar(hero, lair.rooms)).toEqual({ type: 'par', turns: 15 });
  expect(shortestWin(testContent(), 15)).toBe(15);
});

test('par: agrees with brute force on small random lairs', () => {
  const upTo = (min: number, max: number) => fc.integer({ min, max });
  const player = fc.record({ hp: upTo(1, 25), damage: upTo(4, 10), heal: upTo(0, 16) });
  const room = fc.tuple(upTo(1, 20), upTo(0, 10), upTo(0, 22)).map((stats) => roomOf('Imp', ...stats));
  const seen = { healing: 0, unwinnable: 0 };
  const property = fc.property(player, fc.array(room, { minLength: 1, maxLength: 3 }), (stats, rooms) => {
    const content = testContent({ hero: { ...hero, ...stats }, lair: { ...lair, rooms } });
    const par = findPar(content.hero, rooms);
    expect(par.type === 'par' && par.turns <= 11 ? par.turns : null).toBe(shortestWin(content, 11));
    const attacks = rooms.reduce((sum, { monster }) => sum + Math.ceil(monster.hp / stats.damage), 0);
    if (par.type === 'par' && par.turns > attacks) seen.healing++;
    if (par.type === 'unwinnable') seen.unwinnable++;
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(Math.min(seen.healing, seen.unwinnable)).toBeGreaterThan(20);
});

test('par: a lair that cannot be won is told apart from one too long to search', () => {
  expect(findPar({ ...hero, damage: 0 }, lair.rooms)).toEqual({ type: 'unwinnable' });
  expect(findPar({ ...hero, heal: 5 }, lair.rooms)).toEqual({ type: 'unwinnable' });
  expect(findPar({ ...hero, damage: 1 }, [roomOf('Mountain', 1e6, 1, 0)])).toEqual({ type: 'too-long' });
});
