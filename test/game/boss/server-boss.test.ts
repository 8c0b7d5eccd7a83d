import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sortiesLeft, spendSortie } from '../../../src/game/boss/allowance.js';
import { applySortie } from '../../../src/game/boss/credit.js';
import { leaveOpening, openingFor } from '../../../src/game/boss/openings.js';
import { bossOf, nextMonday, type ServerBoss, serverBossOn } from '../../../src/game/boss/server-boss.js';
import { findStriker, rankStrikers, takeEggs, withoutStriker } from '../../../src/game/boss/strikers.js';
import { dayOf, firstDayOf, weekOf } from '../../../src/game/calendar.js';
import { allowed, frozen } from '../../support/game.js';
import { DATA } from './support.js';

const MONDAY = dayOf(Date.UTC(2025, 0, 6));
const FRESH = frozen(serverBossOn(undefined, MONDAY + 2, DATA));
const member = (userId: string) => ({ userId, name: userId.toUpperCase() });

/** What a sortie that begins now will bring back. */
function sortieOf(server: ServerBoss, userId: string, damage: number, added = 0) {
  const opening = openingFor(server, userId);
  return { boss: bossOf(server, DATA), opening: opening && { ...opening, percent: 50 }, damage, added };
}
const finish = (server, userId, sortie) => applySortie(frozen(server), member(userId), sortie, DATA);
const strike = (server, userId, damage, added = 0) =>
  finish(server, userId, sortieOf(server, userId, damage, added));
const leave = (server, userId, kind = 'crack') => leaveOpening(frozen(server), member(userId), kind, DATA);
const fell = (server, times, userId = 'ada') =>
  times === 0 ? server : fell(strike(server, userId, server.hp).state, times - 1, userId);
const credits = (server, by = 'damage') => rankStrikers(server, by).map((each) => [each.userId, each[by]]);

describe('a finished sortie', () => {
  test('is credited to its striker, and half of what the opening added to the one who left it', () => {
    const { state, result } = strike(leave(FRESH, 'bo'), 'ada', 200, 61);
    expect(result).toMatchObject({
      damage: 200,
      helper: { userId: 'bo', name: 'BO', damage: 30 },
      late: false,
    });
    expect([state.hp, credits(state), state.openings]).toEqual([
      300,
      [
        ['ada', 170],
        ['bo', 30],
      ],
      [],
    ]);
  });

  test('is credited only with the HP that was left, and a boss with twice the HP rises', () => {
    const { state, result } = strike(leave(strike(FRESH, 'cy', 450).state, 'bo'), 'ada', 200, 80);
    expect(result).toMatchObject({
      boss: { name: 'Ogre', hp: 0 },
      damage: 50,
      helper: { damage: 10 },
      eggs: 3,
    });
    expect(state).toMatchObject({ name: 'Golem', number: 2, tier: 2, hp: 1000, maxHp: 1000, felled: 1 });
    expect([credits(state), credits(state, 'weekDamage')]).toEqual([
      [],
      [
        ['cy', 450],
        ['ada', 40],
        ['bo', 10],
      ],
    ]);
  });

  test('says when it is the one that enraged the boss', () => {
    const calm = strike(FRESH, 'ada', 300);
    const enraged = strike(calm.state, 'ada', 1);
    const steps = [calm, enraged, strike(enraged.state, 'ada', 1)];
    expect(steps.map(({ result }) => result.enraged)).toEqual([false, true, false]);
  });

  test('that dealt nothing makes nobody a striker, and leaves the opening waiting', () => {
    const server = leave(FRESH, 'bo');
    expect(strike(server, 'ada', 0).state).toEqual(server);
  });

  test('counts against the boss that stands, if its own has fallen or its week has ended', () => {
    const server = leave(FRESH, 'bo');
    const slow = sortieOf(server, 'ada', 200, 60);
    const fallen = finish(fell(server, 1, 'cy'), 'ada', slow).result;
    expect(fallen).toMatchObject({ late: true, boss: { name: 'Golem', hp: 800 }, helper: { damage: 30 } });
    const nextWeek = leave(serverBossOn(server, MONDAY + 7, DATA), 'cy');
    expect(finish(nextWeek, 'ada', slow).result).toMatchObject({ late: true, damage: 200, helper: null });
  });

  test('carries no more to a later boss than its own had left', () => {
    const server = strike(FRESH, 'cy', 380).state;
    const slow = sortieOf(server, 'ada', 180);
    const { result } = finish(fell(server, 1, 'cy'), 'ada', slow);
    expect(result).toMatchObject({ late: true, damage: 120, boss: { name: 'Golem', hp: 880 } });
  });

  test('shares with the one who left its opening only if it is the first to end with it', () => {
    const server = leave(FRESH, 'bo');
    const [first, second] = ['ada', 'cy'].map((userId) => sortieOf(server, userId, 100, 40));
    const { state } = finish(leave(finish(server, 'ada', first).state, 'ada'), 'cy', second);
    expect(credits(state)).toEqual([
      ['cy', 100],
      ['ada', 80],
      ['bo', 20],
    ]);
    expect(openingFor(state, 'bo')).toMatchObject({ userId: 'ada' });
  });
});

describe('openings', () => {
  test('are for other members, the newest first', () => {
    expect(openingFor(leave(FRESH, 'ada'), 'ada')).toBeNull();
    const both = leave(leave(FRESH, 'ada', 'daze'), 'bo', 'weakSpot');
    expect(['ada', 'bo', 'cy'].map((id) => openingFor(both, id).kind)).toEqual([
      'weakSpot',
      'daze',
      'weakSpot',
    ]);
  });

  test('all get used by two members who each play three sorties in a row', () => {
    let server = FRESH;
    const helped = ['ada', 'ada', 'ada', 'bo', 'bo', 'bo', 'ada', 'ada', 'ada'].map((userId) => {
      const { state, result } = strike(server, userId, 20, 10);
      server = leave(state, userId);
      return result.helper?.userId;
    });
    expect(helped.slice(3)).toEqual(['ada', 'ada', 'ada', 'bo', 'bo', 'bo']);
  });
});

describe('a week', () => {
  const tierOn = (server, day) => serverBossOn(frozen(server), day, DATA).tier;

  test('runs from Monday 00:00 UTC', () => {
    expect([-1, 0, 6, 7].map((days) => firstDayOf(weekOf(MONDAY + days)) - MONDAY)).toEqual([-7, 0, 0, 7]);
    expect(nextMonday(FRESH)).toBe(MONDAY + 7);
    expect(serverBossOn(FRESH, MONDAY + 6, DATA)).toBe(FRESH);
  });

  test('starts at the tier last felled, or one lower if none fell, and never below the first', () => {
    const second = serverBossOn(strike(fell(FRESH, 6), 'bo', 9).state, MONDAY + 7, DATA);
    expect(second).toMatchObject({ tier: 6, hp: 16_000, maxHp: 16_000, felled: 0, monday: MONDAY + 7 });
    expect(credits(second, 'weekDamage')).toEqual([]);
    expect([second, fell(second, 1), fell(second, 2)].map((each) => tierOn(each, MONDAY + 14))).toEqual([
      5, 6, 7,
    ]);
    expect(tierOn(second, MONDAY + 700)).toBe(1);
  });

  test('rolls over once after a month of silence, to just where a look each day would have left it', () => {
    const busy = fell(FRESH, 8);
    const once = serverBossOn(busy, MONDAY + 30, DATA);
    let daily = busy;
    for (let day = MONDAY + 2; day <= MONDAY + 30; day++) daily = serverBossOn(daily, day, DATA);
    expect([once.tier, once]).toEqual([5, daily]);
    expect(serverBossOn(once, MONDAY + 30, DATA)).toBe(once);
  });

  test('is not turned back by a clock just behind midnight, nor held up by one that was far ahead', () => {
    expect(serverBossOn(FRESH, MONDAY - 1, DATA)).toBe(FRESH);
    const ahead = strike(serverBossOn(FRESH, MONDAY + 3650, DATA), 'ada', 100).state;
    const mended = serverBossOn(ahead, MONDAY + 3, DATA);
    expect(mended).toEqual({ ...ahead, monday: MONDAY });
    expect(serverBossOn(mended, MONDAY + 7, DATA).hp).toBe(500);
  });

  test('keeps its boss when the data is reordered, and its HP when that boss is removed', () => {
    const { state } = strike(FRESH, 'ada', 100);
    expect(bossOf(state, { ...DATA, bosses: DATA.bosses.toReversed() }).name).toBe('Ogre');
    expect(bossOf(state, { ...DATA, bosses: DATA.bosses.slice(1) })).toMatchObject({
      name: 'Golem',
      hp: 400,
    });
  });
});

describe('eggs', () => {
  test('go to those who struck the fallen boss, three a week at most, and wait for as long as it takes', () => {
    const first = fell(strike(FRESH, 'bo', 1).state, 5);
    expect(['ada', 'bo'].map((id) => findStriker(first, id).eggsOwed)).toEqual([3, 1]);
    const later = fell(serverBossOn(first, MONDAY + 400, DATA), 1);
    expect(['ada', 'bo'].map((id) => findStriker(later, id).eggsOwed)).toEqual([4, 1]);
  });

  test('are taken once, and taking them does not lift the limit', () => {
    const taken = takeEggs(frozen(fell(FRESH, 3)), 'ada', 3);
    expect([takeEggs(taken, 'ada', 1), takeEggs(taken, 'bo', 1)]).toEqual([null, null]);
    expect(strike(taken, 'ada', taken.hp).result.eggs).toBe(0);
    expect(serverBossOn(taken, MONDAY + 7, DATA).strikers).toEqual([]);
  });
});

test('erasing leaves no trace of a member, also through a sortie that began with their opening', () => {
  const server = leave(strike(FRESH, 'bo', 100).state, 'bo');
  const { state } = finish(withoutStriker(frozen(server), 'bo'), 'ada', sortieOf(server, 'ada', 50, 20));
  expect(JSON.stringify(state)).not.toMatch(/"bo"/i);
  expect(state).toMatchObject({ hp: 350, erasedDamage: 100 });
  expect(withoutStriker(state, 'bo')).toBeNull();
});

test('the record of 2,000 strikers stays under 110 kB', () => {
  let server = fell(FRESH, 12);
  for (let index = 0; index < 2000; index++) {
    const striker = { userId: String(10n ** 18n + BigInt(index)), name: 'Twelve Chars' };
    server = applySortie(server, striker, sortieOf(server, striker.userId, 1000), DATA).state;
  }
  expect(server.strikers).toHaveLength(2001);
  expect(JSON.stringify(server).length).toBeLessThan(110_000);
});

test('in any order of events, lost HP equals the damage credited, and each egg is taken once', () => {
  const events = fc.record({
    type: fc.constantFrom('begin', 'begin', 'end', 'end', 'end', 'wait', 'take', 'erase'),
    userId: fc.constantFrom('ada', 'bo', 'cy'),
    damage: fc.nat(700),
    addedPercent: fc.nat(100),
  });
  const property = fc.property(fc.array(events, { minLength: 80, maxLength: 120 }), (all) => {
    const underWay = new Map();
    let [server, today, eggsOut] = [FRESH, MONDAY, 0];
    for (const { type, userId, damage, addedPercent } of all) {
      if (type === 'wait') today += damage % 3;
      server = frozen(serverBossOn(server, today, DATA));
      const owed = findStriker(server, userId)?.eggsOwed ?? 0;
      if (type === 'begin')
        underWay.set(userId, sortieOf(server, userId, damage, Math.floor((damage * addedPercent) / 100)));
      if (type === 'end' && underWay.has(userId)) {
        const { state, result } = finish(server, userId, underWay.get(userId));
        const weekTotal = (each) => credits(each, 'weekDamage').reduce((sum, [, amount]) => sum + amount, 0);
        expect(weekTotal(state) - weekTotal(server)).toBe(server.hp - result.boss.hp);
        expect(result.helper?.userId).not.toBe(userId);
        eggsOut += result.eggs;
        server = leave(state, userId);
        underWay.delete(userId);
      }
      if (type === 'take') server = takeEggs(server, userId, owed) ?? server;
      if (type === 'erase') server = withoutStriker(server, userId) ?? server;
      if (type === 'take' || type === 'erase') eggsOut -= owed;

      const strikers = server.strikers.map(([id]) => findStriker(server, id));
      const total = (field) => strikers.reduce((sum, striker) => sum + striker[field], 0);
      expect([total('damage') + server.erasedDamage, total('eggsOwed')]).toEqual([
        server.maxHp - server.hp,
        eggsOut,
      ]);
      expect(server.hp > 0 && strikers.every(({ weekEggs }) => weekEggs <= 3)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

describe('sorties to spend', () => {
  const spent = allowed(spendSortie(undefined, 100, DATA));

  test('come one a day, and three keep', () => {
    expect([100, 101, 102, 103, 200].map((day) => sortiesLeft(spent, day, DATA))).toEqual([0, 1, 2, 3, 3]);
    expect(spendSortie(spent, 100, DATA)).toEqual({ refusal: { type: 'no-sorties', day: 100 } });
    expect(spendSortie(spent, 200, DATA)).toEqual({ day: 200, left: 2 });
  });

  test('gain nothing from clocks that differ around midnight, and outlive one that was far ahead', () => {
    expect(sortiesLeft(allowed(spendSortie({ day: 101, left: 1 }, 100, DATA)), 101, DATA)).toBe(0);
    expect(spendSortie({ day: 5000, left: 0 }, 100, DATA)).toEqual({ day: 100, left: 0 });
  });
});
