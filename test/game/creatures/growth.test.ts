import { expect, test } from 'vitest';
import { loadContent } from '../../../src/content/load.js';
import { atLevel, expFor, gainExp, levelUp, newCreature } from '../../../src/game/creatures/creature.js';
import { train } from '../../../src/game/rewards.js';
import { ECKANZ, frozen, SLACKING, speciesOf, TORE_CHICK } from '../../support/game.js';

const chick = frozen(newCreature(TORE_CHICK));

test('creature 1: a new one is level 1, at full HP, with 0 experience', () => {
  expect(newCreature(speciesOf('Slug', 9, 0, -2, 70))).toMatchObject({
    species: 'Slug',
    level: 1,
    hp: 9,
    maxHp: 9,
    attack: 0,
    defence: -2,
    exp: 0,
    expValue: 70,
    special: false,
  });
});

test('creature 1: being special changes nothing else', () => {
  expect(gainExp(newCreature(TORE_CHICK, true), 5000)).toEqual({ ...gainExp(chick, 5000), special: true });
});

test('creature 2: levels take 200, 475, 825, 1250 and 1750 experience in all', () => {
  [200, 475, 825, 1250, 1750].forEach((total, index) => {
    expect(expFor(index + 2)).toBe(total);
    expect(gainExp(chick, total - 1).level).toBe(index + 1);
    expect(gainExp(chick, total).level).toBe(index + 2);
  });
});

test('creature 2: each step takes 75 more than the last, without end', () => {
  const step = (level: number) => expFor(level) - expFor(level - 1);
  for (let level = 3; level <= 1000; level++) expect(step(level)).toBe(step(level - 1) + 75);
});

test('creature 2: experience adds up, and a gain that crosses several thresholds gives every level', () => {
  const { state, events } = train(gainExp(chick, 100), 730);
  expect(state).toMatchObject({ level: 4, exp: 830, maxHp: 56, attack: 27, defence: 12, expValue: 255 });
  expect(events).toEqual([
    { type: 'gained-exp', species: 'Tore-Chick', exp: 730 },
    ...[2, 3, 4].map((level) => ({ type: 'levelled', species: 'Tore-Chick', level })),
  ]);
});

test('creature 3: levels 2 to 9 add 7, 3 and 3, and later ones 2, 1 and 1; each adds 15 to the value and heals', () => {
  let before = chick;
  for (let level = 2; level <= 40; level++) {
    const after = levelUp({ ...before, hp: 1 });
    const gains = (['maxHp', 'attack', 'defence', 'expValue'] as const).map(
      (stat) => after[stat] - before[stat],
    );
    expect(gains).toEqual(level <= 9 ? [7, 3, 3, 15] : [2, 1, 1, 15]);
    expect(after).toMatchObject({ level, hp: after.maxHp });
    before = after;
  }
});

test('creature 3: experience without a level does not heal', () => {
  expect(gainExp({ ...chick, hp: 1 }, 199).hp).toBe(1);
});

test('a creature can be taken back to the stats that it had at each level', () => {
  const veteran = gainExp(chick, expFor(30));
  for (let level = 1; level <= 30; level++) {
    expect(atLevel(veteran, level)).toEqual({ ...gainExp(chick, expFor(level)), exp: veteran.exp });
  }
});

test.each([ECKANZ, SLACKING, TORE_CHICK])('the built-in $name has its core stats', (species) => {
  const { name, hp, attack, defence, expValue } = species;
  expect(loadContent(null).content.species.find((each) => each.name === name)).toMatchObject({
    hp,
    attack,
    defence,
    expValue,
  });
});
