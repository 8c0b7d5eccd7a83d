import pg from 'pg';
import { OwnerError } from '../../base/owner-error.js';
import type { PostgresLocation } from '../location.js';

/** How a bot's connections show in pg_stat_activity. */
export const BOT_APPLICATION = 'crittercrawl';

const CONNECT_TIMEOUT_MS = 5000;

/**
 * Lends one connection with no limit on its statements, for setting up, backups and restores. Closing
 * it rolls back what was not committed. Throws an `OwnerError`.
 */
export async function withClient<Result>(
  { url }: PostgresLocation,
  use: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = createClient(url);
  // A lost connection also fails the query in flight or the next one, which is where it is reported.
  client.on('error', () => {});
  try {
    await client.connect();
    return await use(client);
  } catch (error) {
    throw explain(error, client);
  } finally {
    await client.end();
  }
}

function createClient(url: string): pg.Client {
  try {
    // An unescaped # would cut the URL short, and turn a piece of the password into a port.
    if (/#|^[^/]*\/\/[^/?@]*[/?][^=]*@/.test(url)) throw new URIError();
    return new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      application_name: `${BOT_APPLICATION} maintenance`,
    });
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (path) throw new OwnerError(`DATABASE_URL names the file ${path}, which could not be read (${code}).`);
    throw new OwnerError(
      'DATABASE_URL is not a valid URL. Write it as postgres://user:password@host:5432/database, and in the password write # as %23, / as %2F, ? as %3F and % as %25.',
    );
  }
}

const ADVICE: Record<string, string> = {
  '28P01': 'Check the user and the password in DATABASE_URL.',
  '28000': "Check the user in DATABASE_URL, and the server's pg_hba.conf.",
  '3D000': 'Create that database, or correct its name in DATABASE_URL.',
  '42501': 'Make the user in DATABASE_URL the owner of the database.',
  '53100': "Free some space on the server's disk.",
  '55P03': 'Another program holds a lock on the saves: try again when it has finished.',
};

export function explain(error: unknown, client: pg.Client): OwnerError {
  if (error instanceof OwnerError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  const advice = ADVICE[code ?? ''] ?? 'Check that the server is running and that DATABASE_URL is right.';
  // A refusal from each of a host's addresses comes as one error with a code and no message.
  return new OwnerError(`Could not use PostgreSQL at ${describe(client)} (${message || code}). ${advice}`);
}

export function describe({ host, port, database }: pg.Client): string {
  return `${host}:${port}/${database}`;
}
