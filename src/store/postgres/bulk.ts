import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { OwnerError } from '../../base/owner-error.js';
import { type Bulk, type Entry, IS_DATA, PAGE_ENTRIES, type Snapshot } from '../backup/bulk.js';
import type { PostgresLocation } from '../location.js';
import { BEGIN_MAINTENANCE, BOT_APPLICATION, describe, explain, withClient } from './connection.js';
import { createSchema, hasSchema } from './schema.js';

export function postgresBulk(location: PostgresLocation): Bulk {
  return {
    snapshot: <Result>(use: (snapshot: Snapshot) => Promise<Result>): Promise<Result> =>
      withClient(location, async (client) => {
        if (!(await hasSchema(client))) {
          throw new OwnerError(
            `${describe(client)} has never held Crittercrawl's saves. Check DATABASE_URL.`,
          );
        }
        await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
        return use({ total: await count(client), pages: readPages(client) });
      }),

    replace: (pages: AsyncIterable<Entry[]>, force: boolean): Promise<boolean> =>
      withClient(location, async (client) => {
        await createSchema(client);
        await refuseRunningBots(client);
        await client.query(`${BEGIN_MAINTENANCE}; LOCK crittercrawl IN EXCLUSIVE MODE`);
        if (!force && (await count(client)) > 0) return false;
        await client.query(`DELETE FROM crittercrawl WHERE ${IS_DATA}`);
        for await (const page of pages) {
          await client.query(
            'INSERT INTO crittercrawl (key, json) SELECT * FROM unnest($1::text[], $2::text[])',
            [page.map(({ key }) => key), page.map(({ json }) => json)],
          );
        }
        await client.query('ANALYZE crittercrawl; COMMIT');
        return true;
      }),
  };
}

async function count(client: pg.Client): Promise<number> {
  const { rows } = await client.query<{ count: string }>(
    `SELECT count(*) FROM crittercrawl WHERE ${IS_DATA}`,
  );
  return Number(rows[0]?.count);
}

async function* readPages(client: pg.Client): AsyncGenerator<Entry[]> {
  try {
    await client.query(
      `DECLARE entries CURSOR FOR SELECT key, json FROM crittercrawl WHERE ${IS_DATA} ORDER BY key`,
    );
    for (;;) {
      const { rows } = await client.query<Entry>(`FETCH ${PAGE_ENTRIES} FROM entries`);
      if (rows.length === 0) return;
      yield rows;
    }
  } catch (error) {
    // Named here, or it would be taken for a fault of the file that is being written.
    throw explain(error, client);
  }
}

/**
 * Waits up to two seconds, as the server takes a moment to notice that a bot has stopped. A bot behind a
 * pooler cannot be seen. Its commits wait for the restore, and then find their revisions out of date.
 */
async function refuseRunningBots(client: pg.Client): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    const { rowCount } = await client.query(
      'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1',
      [BOT_APPLICATION],
    );
    if (rowCount === 0) return;
    await sleep(100);
  }
  throw new OwnerError(`Another Crittercrawl process is using ${describe(client)}. Stop every bot first.`);
}
