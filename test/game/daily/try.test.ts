import { expect, test } from 'vitest';
import { beginTry, type DailyTry, stepTry } from '../../../src/game/daily/try.js';
import { doorsOf, openFloor } from '../../../src/game/maze/map.js';
import type { Move } from '../../../src/game/maze/run.js';
import { allowed, drawMap, frozen, seedOf, testContent } from '../../support/game.js';
import { go, inFight } from '../maze/support.js';

/** Its one enemy falls to any attack. */
const content = testContent({ enemies: [{ name: 'Rat', hp: 11, kind: 'physical' }] });
const ATTACK = { type: 'attack' } as const;
const FLOOR = drawMap(`n n n n n
                       n n m n n
                       n n s f n
                       n n n n n
                       n n n n n`);
const SLAY = [go('north'), ATTACK, go('south')];

function drawnTry(torch = 36): DailyTry {
  const daily = beginTry(0, seedOf(1), content);
  return { ...daily, torch, floors: [FLOOR, FLOOR, FLOOR], run: { ...daily.run, floor: openFloor(FLOOR) } };
}

const after = (daily: DailyTry, ...moves: Move[]) =>
  moves.reduce((state, move) => allowed(stepTry(frozen(state), move, content)).state, daily);

test('daily: the same choices give the same rolls, and another day gives others', () => {
  const story = (day: number) => {
    const data = testContent();
    let daily = beginTry(day, seedOf(day), data);
    const told = [];
    for (let turn = 0; !daily.result; turn++) {
      const doors = doorsOf(daily.run.floor.position);
      const move = daily.run.enemy
        ? ATTACK
        : go(doors[(turn * turn + (turn >> 2)) % doors.length]?.direction ?? 'north');
      const step = allowed(stepTry(daily, move, data));
      daily = step.state;
      told.push(...step.events);
    }
    return told;
  };
  expect(story(1).map((event) => event.type)).toContain('enemy-struck');
  expect(story(1)).toEqual(story(1));
  expect(story(2)).not.toEqual(story(1));
});

test('torch: lasts 36 moves, and a dark ending keeps the whole score', () => {
  const pacing = Array.from({ length: 33 }, (_, step) => go(step % 2 ? 'north' : 'south'));
  const last = after(drawnTry(beginTry(0, seedOf(1), content).torch), ...SLAY, ...pacing);
  expect(last).toMatchObject({ torch: 1, result: null });
  const { state, events } = allowed(stepTry(last, go('west'), content));
  expect(events.at(-1)).toEqual({ type: 'torch-out' });
  expect(state.result).toEqual({ ending: 'dark', score: 11 });
  expect(stepTry(state, go('east'), content)).toEqual({ refusal: { type: 'run-over' } });
});

test('torch: running burns a move, and fighting and healing do not', () => {
  const met = after(drawnTry(), go('north'));
  const wounded = { ...met, run: { ...met.run, hero: { ...met.run.hero, hp: 50 } } };
  const moves = [{ type: 'run' }, ATTACK, { type: 'heal' }, { type: 'spell', spell: 'fireball' }] as const;
  expect(moves.map((move) => after(wounded, move).torch)).toEqual([34, 35, 35, 35]);
});

test('torch: a fight in its last room is fought to the end', () => {
  const met = after(drawnTry(1), go('north'));
  expect(met).toMatchObject({ torch: 0, result: null });
  expect(after(met, ATTACK).result).toEqual({ ending: 'dark', score: 11 });
});

test('torch: running from that fight ends the try where it stands', () => {
  expect(after(drawnTry(1), go('north'), { type: 'run' })).toMatchObject({
    torch: 0,
    run: { enemy: null, floor: { position: 7 } },
    result: { ending: 'dark', score: 0 },
  });
});

test('torch: a finish in its last room counts', () => {
  expect(after(drawnTry(1), go('east')).result).toEqual({ ending: 'dark', score: 100 });
  expect(after(drawnTry(3), go('east'), go('east'), go('east')).result).toEqual({
    ending: 'escaped',
    score: 300,
  });
});

test("score: slain enemies' HP, 100 a floor, and on escape 5 for each torch move left", () => {
  const escaped = after(drawnTry(), ...SLAY, go('east'), go('east'), ...SLAY, go('east'));
  expect(escaped.result).toEqual({ ending: 'escaped', score: 2 * 11 + 300 + 29 * 5 });
  expect(escaped.kills).toEqual([1, 0, 1]);
});

test('score: quitting or death halves it', () => {
  const daily = after(drawnTry(), ...SLAY, go('east'));
  expect(after(daily, { type: 'quit' }).result).toEqual({ ending: 'quit', score: 55 });
  const doomed = { ...daily, run: inFight({ ...daily.run, hero: { ...daily.run.hero, hp: 1 } }) };
  expect(after(doomed, ATTACK).result).toEqual({ ending: 'died', score: 55 });
});
