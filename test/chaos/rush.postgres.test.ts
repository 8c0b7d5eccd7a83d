import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Postgres, startPostgres } from '../support/postgres.js';
import { STALE_BOSS } from './build.js';
import { textsFound } from './expectations.js';
import { duelRush, sortieRush } from './rush.js';

/** Discord waits, so that a slow machine passes. `npm run chaos -- sorties duels` holds these to the deadline. */
const patient = { seed: 1, deadlineMs: 60_000 };
const slow = { timeout: 240_000 };

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.cleanUp());

test(
  '500 sorties that end within five seconds in one server are all answered and counted',
  slow,
  async () => {
    const { findings, tally, figures } = await sortieRush({ ...patient, players: 500 }, postgres, 5);
    expect(findings.slice(0, 10)).toEqual([]);
    expect(figures).toMatchObject({ presses: 1000, answered: 1000, unanswered: 0 });
    expect(tally).toMatchObject({ sorties: 500, openings: 500 });
    expect(tally.bossesFelled).toBeGreaterThan(2);
    expect(tally.bossEggs).toBeGreaterThan(100);
  },
);

test('200 rated duels that end at once in one server are all answered and counted', slow, async () => {
  const { findings, tally, figures } = await duelRush({ ...patient, players: 400 }, postgres);
  expect(findings.slice(0, 10)).toEqual([]);
  expect(figures).toMatchObject({ presses: 200, answered: 200, unanswered: 0 });
  expect(tally).toMatchObject({ duels: 200, ratedPlayers: 400 });
  // They share commits, and so do not queue for the board one by one.
  expect(figures.sharedWrites).toBeLessThan(100);
});

test('the checker finds lost damage once a sortie lands on the boss as it last read it', slow, async () => {
  const report = await sortieRush({ ...patient, players: 40, patches: STALE_BOSS }, postgres, 0.125);
  expect(textsFound(report)).toMatch(/^lost: boss:\d+ lost -?\d+ HP to sorties that dealt/m);
});
