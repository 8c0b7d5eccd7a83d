import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Postgres, startThrowawayPostgres } from '../support/postgres.js';
import { NO_VERSION_CHECK } from './build.js';
import { expectKept, kindsFound } from './expectations.js';
import { crashPostgres, moveByBackup, twoProcesses } from './scenarios.js';

const setup = { seed: 1, players: 20 };
const slow = { timeout: 240_000 };

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startThrowawayPostgres();
});
afterAll(() => postgres?.cleanUp());

describe('every answered move is kept exactly once', slow, () => {
  test('when the same players act on two processes', async () => {
    expectKept(await twoProcesses(setup, postgres, 2000));
  });

  test('when PostgreSQL is stopped abruptly under load', async () => {
    const report = await crashPostgres(setup, postgres, 2);
    expectKept(report);
    expect(report.tally.notDone).toBeGreaterThan(0);
  });

  test.for(['sqlite', 'postgres'] as const)(
    'when a backup of %s, taken under load, plays on in the other database',
    async (from) => {
      expectKept(await moveByBackup(setup, postgres, from));
    },
  );
});

test('the checker finds lost moves once the version check is taken out', slow, async () => {
  const report = await twoProcesses({ ...setup, patches: [NO_VERSION_CHECK] }, postgres, 1000);
  expect(kindsFound(report)).toContain('lost');
});
