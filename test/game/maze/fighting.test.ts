import { expect, test } from 'vitest';
import { SPELLS } from '../../../src/game/content.js';
import type { Move, Run } from '../../../src/game/maze/run.js';
import { stepMaze } from '../../../src/game/maze/step.js';
import { allowed, seededDice } from '../../support/game.js';
import { attempt, content, EMPTY, go, inFight, play, runOn } from './support.js';

const ATTACK = { type: 'attack' } as const;
const between = (min: number, max: number) =>
  new Set(Array.from({ length: max - min + 1 }, (_, n) => min + n));

/** The damage of each strike by one side, over a long fight that neither can lose. */
function damageSeen(magical: boolean, move: Move, by: 'hero-struck' | 'enemy-struck') {
  const intent = magical
    ? ({ strike: 'fireball', min: 8, max: 22 } as const)
    : ({ strike: 'attack', min: 5, max: 11 } as const);
  let run: Run = inFight(runOn(EMPTY, { hp: 1e6, maxHp: 1e6 }), { hp: 1e6, magical, intent });
  const dice = seededDice(1);
  const seen: Record<string, Set<number>> = {};
  for (let turn = 0; turn < 1000; turn++) {
    const { state, events } = allowed(stepMaze(run, move, content, dice));
    run = state;
    for (const event of events) {
      if (event.type === by) seen[event.strike] = (seen[event.strike] ?? new Set()).add(event.damage);
    }
  }
  return seen;
}

test('maze 7: the attack and each spell have their own damage range', () => {
  const moves: Move[] = [ATTACK, ...SPELLS.map((spell) => ({ type: 'spell' as const, spell }))];
  expect(moves.map((move) => damageSeen(false, move, 'hero-struck'))).toEqual([
    { attack: between(14, 23) },
    { magicMissile: between(17, 18) },
    { fireball: between(3, 34) },
    { thunderclap: between(7, 30) },
  ]);
});

test('maze 7: an enemy that is still alive strikes back', () => {
  const { state, events } = play(inFight(runOn(EMPTY)), ATTACK, [20, 9]);
  expect(events).toEqual([
    { type: 'hero-struck', strike: 'attack', enemy: 'Goblin', damage: 20 },
    { type: 'enemy-struck', strike: 'attack', enemy: 'Goblin', damage: 9 },
  ]);
  expect(state).toMatchObject({ hero: { hp: 91 }, enemy: { hp: 10 }, score: 0 });
});

test('maze 7: a slain enemy does not, and adds its maximum HP to the score', () => {
  const { state, events } = play({ ...inFight(runOn(EMPTY), { hp: 14 }), score: 5 }, ATTACK, [14]);
  expect(events.at(-1)).toEqual({ type: 'slew', enemy: 'Goblin', worth: 30 });
  expect(state).toMatchObject({ hero: { hp: 100 }, enemy: null, score: 35 });
});

test('maze 7: a plain enemy strikes only with its physical range', () => {
  expect(damageSeen(false, ATTACK, 'enemy-struck')).toEqual({ attack: between(5, 11) });
});

test('maze 7: a magical enemy strikes only with a random one of the three spells, each with its own range', () => {
  expect(damageSeen(true, ATTACK, 'enemy-struck')).toEqual({
    magicMissile: between(11, 13),
    fireball: between(8, 22),
    thunderclap: between(9, 17),
  });
});

test('intent: an enemy makes the move that it showed, and then shows its next', () => {
  const wizard = inFight(runOn(EMPTY), { magical: true, intent: { strike: 'fireball', min: 8, max: 22 } });
  const { state, events } = play(wizard, ATTACK, [14, 22, 2]);
  expect(events.at(-1)).toMatchObject({ strike: 'fireball', damage: 22 });
  expect(state.enemy?.intent).toEqual({ strike: 'thunderclap', min: 9, max: 17 });
});

test('a fight bars exploring, and fighting needs an enemy', () => {
  expect(attempt(inFight(runOn(EMPTY)), go('north'))).toEqual({
    refusal: { type: 'in-a-fight', enemy: 'Goblin' },
  });
  for (const move of [ATTACK, { type: 'spell', spell: 'fireball' }, { type: 'run' }] as const) {
    expect(attempt(runOn(EMPTY), move)).toEqual({
      refusal: { type: 'no-enemy', exits: ['north', 'south', 'east', 'west'] },
    });
  }
});

test('maze 9: the run ends when the hero dies', () => {
  const fight = inFight(runOn(EMPTY, { hp: 6 }));
  expect(play(fight, ATTACK, [14, 5]).state.ending).toBeNull();
  const { state, events } = play(fight, ATTACK, [14, 6]);
  expect(state.ending).toBe('died');
  expect(events.at(-1)).toEqual({ type: 'died', enemy: 'Goblin' });
  expect(attempt(state, { type: 'heal' })).toEqual({ refusal: { type: 'run-over' } });
});

test('maze 9: the run ends when the hero quits, in a fight or not', () => {
  for (const run of [runOn(EMPTY), inFight(runOn(EMPTY))]) {
    const { state } = play(run, { type: 'quit' });
    expect(state.ending).toBe('quit');
    expect(attempt(state, go('north'))).toEqual({ refusal: { type: 'run-over' } });
  }
});
