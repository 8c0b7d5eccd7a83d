import { expect, test } from 'vitest';
import {
  addEgg,
  beginCollection,
  creaturesOf,
  type Egg,
  release,
} from '../../../src/game/creatures/collection.js';
import { killsToEgg } from '../../../src/game/rewards.js';
import { allowed, BOWLBASORE, frozen, scriptedDice, seededDice, testContent } from '../../support/game.js';

const content = testContent();
const begun = frozen(beginCollection(BOWLBASORE));

test('eggs: the 3rd enemy slain drops one, and then every 10th', () => {
  const kills = Array.from({ length: 40 }, (_, slain) => slain + 1);
  expect(kills.filter((kill) => killsToEgg(kill - 1, content.rules) === 1)).toEqual([3, 13, 23, 33]);
  expect([0, 2, 3, 12].map((slain) => killsToEgg(slain, content.rules))).toEqual([3, 1, 10, 1]);
});

test('eggs: one hatches at once, and leaves the active creature active', () => {
  const { state, events } = addEgg(begun, 'plain', content, scriptedDice(1, 2));
  const creature = { id: 2, species: 'Slacking', level: 1, special: false };
  expect(events).toMatchObject([{ type: 'hatched', creature }]);
  expect(state).toMatchObject({ active: begun.active, resting: [creature], eggs: { plain: 0, lucky: 0 } });
});

test.each<[Egg, number]>([
  ['plain', 32],
  ['lucky', 4],
])('eggs: a %s one gives any species, special 1 time in %i', (egg, odds) => {
  const dice = seededDice(1);
  const hatched = Array.from(
    { length: 1000 * odds },
    () => addEgg(begun, egg, content, dice).state.resting[0],
  );
  expect(new Set(hatched.map((creature) => creature?.species)).size).toBe(content.species.length);
  expect(Math.abs(hatched.filter((creature) => creature?.special).length - 1000)).toBeLessThan(100);
});

test('eggs: past 50 creatures they wait until there is room, and a lucky one hatches first', () => {
  const dice = seededDice(1);
  let collection = begun;
  for (let eggs = 0; eggs < 50; eggs++) collection = addEgg(collection, 'plain', content, dice).state;
  const full = addEgg(collection, 'lucky', content, scriptedDice());
  expect(full.events).toEqual([{ type: 'egg-waits' }]);
  expect(creaturesOf(full.state)).toHaveLength(50);
  expect(full.state.eggs).toEqual({ plain: 1, lucky: 1 });

  const { state, events } = allowed(release(full.state, 7, content, dice));
  expect(events).toMatchObject([{ type: 'released' }, { type: 'hatched', creature: { id: 51 } }]);
  expect(creaturesOf(state)).toHaveLength(50);
  expect(state.eggs).toEqual({ plain: 1, lucky: 0 });
});
