import { describe, expect, test } from 'vitest';
import { stepSortie } from '../../../src/game/boss/sortie.js';
import { nextMove, type Sortie } from '../../../src/game/boss/sortie-state.js';
import { CRITICAL, HIT, MISS, scriptedDice } from '../../support/game.js';
import { creature, moveOf, sortieAgainst, turn } from './support.js';

const hps = ({ team }: Sortie) => team.map(({ hp }) => hp);
const withHps = (sortie: Sortie, ...left: number[]): Sortie => ({
  ...sortie,
  team: sortie.team.map((fighter, place) => ({ ...fighter, hp: left[place] })),
});
const BLOW = [moveOf('blow', 22)];

describe("the player's moves", () => {
  test('Attack hits, hits twice as hard or misses, and the boss answers with the move that it showed', () => {
    const steps = [HIT, CRITICAL, MISS].map((roll) => turn(sortieAgainst(BLOW), 'attack', roll, 22));
    expect(steps.map(({ state }) => state.damage)).toEqual([20, 40, 0]);
    expect(steps[0].events).toEqual([
      { type: 'attacked', place: 0, outcome: 'hit', damage: 20 },
      { type: 'hurt', place: 0, move: 'A blow', damage: 20 },
    ]);
  });

  test('what Guard blocks is added to the next hit, and waits through a miss', () => {
    const guarded = turn(sortieAgainst(BLOW), 'guard', 22).state;
    expect([hps(guarded), guarded.momentum]).toEqual([[35, 40, 40], 15]);
    const missed = turn(guarded, 'attack', MISS, 22).state;
    expect(turn(missed, 'attack', HIT, 22).state).toMatchObject({ damage: 35, momentum: 0 });
  });

  test('momentum does not add up: the greater counts', () => {
    const small = turn(sortieAgainst([moveOf('blow', 6, 42)]), 'guard', 22).state;
    expect([6, 22, 42].map((roll) => turn(small, 'guard', roll).state.momentum)).toEqual([15, 15, 30]);
    expect(turn(small, 1, 6).state.momentum).toBe(15);
  });

  test('Switch takes the turn, builds momentum, and the one who comes in takes the blow', () => {
    const { state } = turn(sortieAgainst(BLOW), 2, 22);
    expect(state).toMatchObject({ out: 2, turnsPlayed: 1, momentum: 10, damage: 0 });
    expect(hps(state)).toEqual([40, 40, 20]);
  });

  test.each([
    ['blow', 30, 11],
    ['finisher', 40, 11],
    ['fury', 50, 11],
    ['payback', 37, 11],
    ['drain', 30, 21],
    ['shell', 20, 21],
    ['riposte', 40, 11],
  ] as const)('a signature move of the kind %s comes on top of a sure hit', (kind, damage, hp) => {
    const begun = sortieAgainst([moveOf('blow', 3)], { team: [creature(kind)], boss: { hp: 500 } });
    const { state } = turn({ ...withHps(begun, 12), lastHit: 7 }, 'signature', 3);
    expect([state.damage, ...hps(state)]).toEqual([damage, hp]);
  });

  test('a refused action rolls no dice', () => {
    const begun = withHps(sortieAgainst(BLOW), 40, 0, 40);
    const used = turn(begun, 'signature', 22).state;
    const refusalOf = (sortie, action) => stepSortie(sortie, action, scriptedDice()).refusal.type;
    for (const to of [0, 1, 3, -1, 0.5, Number.NaN])
      expect(refusalOf(begun, { move: 'switch', to })).toBe('not-on-bench');
    expect(refusalOf(begun, { move: 'retreat' })).toBe('retreat-too-soon');
    expect(refusalOf(used, { move: 'signature' })).toBe('no-signature');
    expect(refusalOf(turn(used, 'retreat').state, { move: 'attack' })).toBe('sortie-over');
  });
});

describe("the boss's moves", () => {
  const against = (kind, damage = 22) => sortieAgainst([moveOf(kind, damage)]);

  test('a sweep hits all who stand, and Guard shields them all', () => {
    expect(hps(turn(against('sweep'), 'attack', HIT, 22).state)).toEqual([20, 20, 20]);
    const { state, events } = turn(withHps(against('sweep'), 40, 0, 5), 'guard', 22);
    expect([hps(state), state.momentum]).toEqual([[35, 0, 0], 15]);
    expect(events.filter(({ type }) => type === 'fainted')).toEqual([{ type: 'fainted', place: 2 }]);
  });

  test('a grab goes through Guard, and misses a switch', () => {
    expect(hps(turn(against('grab'), 'guard', 22).state)).toEqual([20, 40, 40]);
    expect(hps(turn(against('grab'), 1).state)).toEqual([40, 40, 40]);
  });

  test('spikes hurt only one who hits', () => {
    expect(hps(turn(against('spikes'), 'attack', HIT, 22).state)[0]).toBe(20);
    expect(hps(turn(against('spikes'), 'attack', MISS).state)[0]).toBe(40);
    expect(turn(against('spikes'), 'guard').state.momentum).toBe(0);
  });

  test('only a hit stops a chant', () => {
    expect(turn(against('chant'), 'signature').events.at(-1)).toMatchObject({ type: 'foiled' });
    expect(hps(turn(against('chant'), 'attack', MISS, 22).state)[0]).toBe(20);
    expect(hps(turn(against('chant'), 'guard', 22).state)[0]).toBe(20);
  });

  test('a drain wins back what it deals, but no more than the sortie has dealt', () => {
    expect(turn(against('drain'), 'attack', CRITICAL, 22).state.damage).toBe(20);
    expect(turn(against('drain'), 'attack', MISS, 22).state).toMatchObject({ damage: 0, added: 0 });
  });

  test('armour stops most of an Attack and none of a signature move; an exposed boss takes double', () => {
    expect(turn(against('armour', 0), 'attack', HIT).state.damage).toBe(5);
    expect(turn(against('armour', 0), 'signature').state.damage).toBe(30);
    expect(turn({ ...against('exposed', 0), momentum: 15 }, 'signature').state.damage).toBe(90);
  });

  test('it enrages strictly below its threshold, once, and after the move that it showed', () => {
    const at = (hp) => turn(sortieAgainst(BLOW, { boss: { hp } }), 'attack', HIT, 22);
    expect(at(420).state.enraged).toBe(false);
    expect(at(419).events.at(-1)).toEqual({ type: 'enraged' });
    expect(nextMove(at(419).state).damage).toEqual({ min: 33, max: 33 });
    expect(turn(at(419).state, 'guard', 33).events).not.toContainEqual({ type: 'enraged' });
    expect(sortieAgainst(BLOW, { boss: { hp: 399 } }).enraged).toBe(true);
  });
});

describe('a sortie', () => {
  const hurt = (...left) => ({
    ...withHps(sortieAgainst(BLOW), ...left),
    damage: 80,
    added: 20,
    turnsPlayed: 3,
  });

  test('ends after eight turns', () => {
    let sortie = sortieAgainst([moveOf('exposed'), moveOf('armour')]);
    while (!sortie.ending) sortie = turn(sortie, 'attack', HIT).state;
    expect(sortie).toMatchObject({ ending: 'time', turnsPlayed: 8, damage: 4 * 40 + 4 * 5 });
  });

  test('goes on with the next creature after a faint, without the momentum', () => {
    const { state, events } = turn(hurt(5, 0, 40), 'guard', 22);
    expect(state).toMatchObject({ out: 2, momentum: 0, ending: null });
    expect(events.at(-1)).toEqual({ type: 'sent-out', place: 2 });
  });

  test('loses half its damage if the team falls, and none in a retreat', () => {
    const fallen = turn(hurt(20, 0, 0), 'attack', HIT, 22);
    expect(fallen.state).toMatchObject({ ending: 'fell', damage: 50, added: 10 });
    expect(fallen.events.at(-1)).toEqual({ type: 'ended', ending: 'fell', damage: 50, lost: 50 });
    expect(turn(hurt(20, 0, 0), 'retreat').state).toMatchObject({ ending: 'retreated', damage: 80 });
  });

  test('ends with no answer once it has dealt all that the boss had', () => {
    expect(turn(sortieAgainst(BLOW, { boss: { hp: 20 } }), 'attack', HIT).state.ending).toBe('won');
  });

  test('lets levels add a quarter at most, and gives a smaller team more HP', () => {
    const alone = (level) => sortieAgainst([moveOf('exposed')], { team: [creature('blow', level)] });
    const levels = [1, 11, 21, 500];
    expect(levels.map((level) => turn(alone(level), 'signature').state.damage)).toEqual([60, 67, 75, 75]);
    expect(levels.flatMap((level) => hps(alone(level)))).toEqual([80, 80, 80, 80]);
  });

  test.each([
    ['crack', 10, 0],
    ['daze', 8, 8],
    ['weakSpot', 0, 15],
  ] as const)('counts what a %s adds to Attack and to a signature move', (opening, attack, signature) => {
    const sortie = { ...sortieAgainst(BLOW, { opening }), momentum: 8 };
    expect(turn(sortie, 'attack', HIT, 22).state).toMatchObject({ damage: 28 + attack, added: attack });
    expect(turn(sortie, 'signature', 22).state).toMatchObject({ damage: 38 + signature, added: signature });
  });
});
