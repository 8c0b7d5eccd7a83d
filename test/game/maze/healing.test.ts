import { expect, test } from 'vitest';
import { attempt, EMPTY, inFight, play, runOn, walk } from './support.js';

const HEAL = { type: 'heal' } as const;

test("heal: gives the hero file's amount, up to the maximum", () => {
  expect(play(runOn(EMPTY, { hp: 50 }), HEAL).state.hero.hp).toBe(80);
  expect(play(runOn(EMPTY, { hp: 95 }), HEAL)).toMatchObject({
    state: { hero: { hp: 100 } },
    events: [{ type: 'healed', amount: 5 }],
  });
});

test('heal: works once a level', () => {
  const healed = play(runOn(EMPTY, { hp: 10 }), HEAL).state;
  expect(attempt(healed, HEAL)).toEqual({ refusal: { type: 'heal-used' } });
  expect(play(walk(healed, 'south', 'south', 'east', 'east'), HEAL).state.hero.hp).toBe(70);
});

test('heal: in a fight it takes the turn', () => {
  const { state, events } = play(inFight(runOn(EMPTY, { hp: 5 })), HEAL, [11]);
  expect(events.map((event) => event.type)).toEqual(['healed', 'enemy-struck']);
  expect(state).toMatchObject({ hero: { hp: 24, healUsed: true }, enemy: { hp: 30 } });
});

test('heal: is refused at full HP', () => {
  expect(attempt(inFight(runOn(EMPTY)), HEAL)).toEqual({ refusal: { type: 'full-hp' } });
});
