import { expect, test } from 'vitest';
import { beginTry, stepTry } from '../../src/game/daily/try.js';
import { ROOMS } from '../../src/game/maze/map.js';
import { escapes, findEscape } from '../../src/simulate/escape.js';
import { monsterOdds, type Notes, takeNotes } from '../../src/simulate/notes.js';
import { playDaily } from '../../src/simulate/play.js';
import { type Sight, type Strategy, sightOf, withoutHints } from '../../src/simulate/sight.js';
import { randomPlay } from '../../src/simulate/simple-play.js';
import { runOn } from '../game/maze/support.js';
import { allowed, seededDice, seedOf, testContent, testRules } from '../support/game.js';

const content = testContent();

test('two floors that differ only where a player cannot see give the same sight', () => {
  const [one, another] = ['smnnn nnnnn nnimn nnnnn nnnnf', 'snnnf mnnnn nnnnn mmmmm innnn'].map((drawing) =>
    sightOf(runOn(drawing), 36, content.rules),
  );
  expect(one).toEqual(another);
  expect(one?.scent).toEqual({ monsters: 1, finishNear: false });
});

test('without hints a strategy is never shown a scent', () => {
  const scents: Sight['scent'][] = [];
  const spy: Strategy = (dice) => (sight) => {
    scents.push(sight.scent);
    return randomPlay(dice)(sight);
  };
  playDaily(withoutHints(spy), seedOf(1), content, seededDice(1));
  expect(new Set(scents)).toEqual(new Set([null]));
});

test('a refused move is an error, not a low score', () => {
  expect(() => playDaily(() => () => ({ type: 'attack' }), seedOf(1), content, seededDice(1))).toThrow(
    'no-enemy',
  );
});

test.each([true, false])('notes never rule out the truth (hints: %s)', (hints) => {
  for (let day = 0; day < 12; day++) {
    const choose = randomPlay(seededDice(day));
    let notes: Notes | null = null;
    for (let daily = beginTry(day, seedOf(day), content); !daily.result; ) {
      const sight = sightOf(daily.run, daily.torch, content.rules);
      notes = takeNotes(notes, hints ? sight : { ...sight, scent: null }, content.rules);
      const { rooms } = daily.run.floor;
      const odds = monsterOdds(notes);
      expect(notes.finishes).toContain(rooms.indexOf('f'));
      expect(ROOMS.filter((room) => rooms[room] === 'm' && odds[room] === 0)).toEqual([]);
      expect(notes.counts.map((count) => count.rooms.filter((room) => rooms[room] === 'm').length)).toEqual(
        notes.counts.map((count) => count.monsters),
      );
      daily = allowed(stepTry(daily, choose(sight), content)).state;
    }
  }
});

test('an escape route replays, but not cut short or on another day', () => {
  const route = findEscape(seedOf(1), content).route ?? [];
  expect(escapes(route, seedOf(1), content)).toBe(true);
  expect(escapes(route.slice(0, -1), seedOf(1), content)).toBe(false);
  expect(escapes(route, seedOf(2), content)).toBe(false);
});

test('no escape is found where the torch is too short', () => {
  expect(findEscape(seedOf(1), testContent({ rules: testRules({ daily: { torch: 11 } }) })).route).toBeNull();
});

test('the search takes moves back, and so gets a hero of 1 HP through floors full of monsters', () => {
  const deadly = testContent({
    hero: { ...content.hero, hp: 1 },
    rules: testRules({ daily: { monsters: 23, potions: 0, torch: 24 } }),
  });
  const { route, tried } = findEscape(seedOf(1), deadly);
  expect(escapes(route ?? [], seedOf(1), deadly)).toBe(true);
  expect(tried).toBeGreaterThan(route?.length ?? 0);
});
