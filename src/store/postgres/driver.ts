import pg from 'pg';
import type { Logger } from '../../base/logger.js';
import { CALL_TIMEOUT_MS, type Change, type Driver, LOCK_TIMEOUT_MS } from '../driver.js';
import { type Outage, StoreError } from '../errors.js';
import type { PostgresLocation } from '../location.js';
import type { Row } from '../row.js';
import { BOT_APPLICATION, withClient } from './connection.js';
import { createSchema } from './schema.js';

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 1500;
const ANSWER_TIMEOUT_MS = CALL_TIMEOUT_MS - CONNECT_TIMEOUT_MS;
/** The server gives up before we do, because then we know that nothing was saved. */
const STATEMENT_TIMEOUT_MS = ANSWER_TIMEOUT_MS - 500;

const READ = { name: 'read', text: 'SELECT key, revision, json FROM crittercrawl WHERE key = ANY($1)' };
const COMMIT = { name: 'commit', text: 'SELECT crittercrawl_commit_group($1, $2, $3, $4, $5) AS made' };

/** The SQLSTATEs that are not plain `down`. */
const OUTAGES: Record<string, Outage> = {
  '55P03': 'locked',
  '40P01': 'locked',
  '53100': 'full',
  '57014': 'slow',
};

export async function openPostgres(location: PostgresLocation, logger: Logger): Promise<Driver> {
  await withClient(location, createSchema);
  const pool = createPool(location, logger);
  const running = new Set<Promise<unknown>>();

  async function run<Found extends pg.QueryResultRow>(query: pg.QueryConfig): Promise<Found[]> {
    const call = runOn<Found>(pool, query);
    running.add(call);
    try {
      return await call;
    } finally {
      running.delete(call);
    }
  }

  return {
    async read(keys: string[]): Promise<(Row | undefined)[]> {
      const found = await run<{ key: string; revision: string; json: string }>({ ...READ, values: [keys] });
      const rows = new Map(
        found.map(({ key, revision, json }) => [key, { revision: Number(revision), json }]),
      );
      return keys.map((key) => rows.get(key));
    },

    async commit(changes: Change[]): Promise<boolean> {
      const columns = (['key', 'revision', 'json', 'onlyCheck'] as const).map((name) =>
        changes.map((change) => change[name]),
      );
      const [row] = await run<{ made: boolean[] }>({ ...COMMIT, values: [[changes.length], ...columns] });
      return row?.made[0] === true;
    },

    async close(): Promise<void> {
      // An ending pool would abandon the calls that still wait for a connection.
      await Promise.allSettled(running);
      await pool.end();
    },
  };
}

function createPool({ url }: PostgresLocation, logger: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: BOT_APPLICATION,
    min: 1,
    max: CONNECTIONS,
    keepAlive: true,
    allowExitOnIdle: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    lock_timeout: LOCK_TIMEOUT_MS,
  });
  // Only the message is logged: pg hangs the client, with its settings, on this error.
  pool.on('error', ({ message }) => logger.warn({ reason: message }, 'Lost a connection to PostgreSQL'));
  // A connection in use reports its loss through its query, and would also throw it without a listener.
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function runOn<Found extends pg.QueryResultRow>(
  pool: pg.Pool,
  query: pg.QueryConfig,
): Promise<Found[]> {
  const client = await pool.connect().catch((error: Error) => {
    throw toStoreError(error, false);
  });
  try {
    const { rows } = await client.query<Found>(query);
    client.release();
    return rows;
  } catch (error) {
    const rolledBack = wasRolledBack(error);
    // A connection in an unknown state is thrown away, as is one to a server that has become a replica.
    client.release(true);
    throw toStoreError(error as Error, query.name === COMMIT.name && !rolledBack);
  }
}

/** An ERROR undoes its statement. FATAL, PANIC and silence can all come after the commit was written. */
function wasRolledBack(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return false;
  // The severity comes in the server's language, so the commonest codes are named too.
  return error.severity === 'ERROR' || error.code === '55P03' || error.code === '57014';
}

function toStoreError({ message, code }: NodeJS.ErrnoException, maybeSaved: boolean): StoreError {
  const outage = OUTAGES[code ?? ''] ?? (/timeout/i.test(message) ? 'slow' : 'down');
  // A fresh error, since pg's can quote a player's row.
  return new StoreError(outage, maybeSaved, { cause: new Error(message || code) });
}
