import pg from 'pg';
import { CALL_TIMEOUT_MS, LOCK_TIMEOUT_MS } from '../driver.js';
import { type Outage, StoreError } from '../errors.js';

/** How long a call may wait for its turn and a connection. */
export const WAIT_MS = 1500;
export const ANSWER_TIMEOUT_MS: number = CALL_TIMEOUT_MS - WAIT_MS;
/** The server gives up before we do, because then we know that nothing was saved. */
const STATEMENT_TIMEOUT_MS = ANSWER_TIMEOUT_MS - 500;

// Set for each transaction, since a pooler refuses settings at login and may lend another session every
// time. A stricter isolation level would hide from a commit what changed while it waited for its locks.
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL statement_timeout = ${STATEMENT_TIMEOUT_MS};
  SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${STATEMENT_TIMEOUT_MS}`;

/** The SQLSTATEs that are not plain `down`. */
const OUTAGES: Record<string, Outage> = {
  '55P03': 'locked',
  '40P01': 'locked',
  '53100': 'full',
  '57014': 'slow',
};

/**
 * Runs one statement in a transaction of its own. The client is in pipeline mode, so BEGIN, the statement
 * and COMMIT leave together. Rejects with a `StoreError`.
 */
export async function roundTrip<Found extends pg.QueryResultRow>(
  client: pg.Client,
  kind: 'read' | 'write',
  text: string,
  values: unknown[],
): Promise<Found[]> {
  const { stream } = client.connection;
  stream.cork();
  const steps = [client.query(BEGIN), client.query<Found>(text, values), client.query('COMMIT')] as const;
  stream.uncork();
  try {
    return (await Promise.all(steps))[1].rows;
  } catch (error) {
    const undone = await steps[1].then(() => false, wasRolledBack);
    throw toStoreError(error, kind === 'write' && !undone);
  }
}

export function toStoreError(error: unknown, maybeSaved: boolean): StoreError {
  const { message, code } = error as NodeJS.ErrnoException;
  const outage = OUTAGES[code ?? ''] ?? (/timeout/i.test(message) ? 'slow' : 'down');
  // A fresh error, since pg's can quote a player's row.
  return new StoreError(outage, maybeSaved, { cause: Object.assign(new Error(message || code), { code }) });
}

/** An ERROR undoes its transaction. FATAL, PANIC and silence can all come after the commit was written. */
function wasRolledBack(error: unknown): boolean {
  // Class 08 is how a pooler says that it has lost the server.
  if (!(error instanceof pg.DatabaseError) || error.code?.startsWith('08')) return false;
  // The severity comes in the server's language, so the commonest codes are named too.
  return error.severity === 'ERROR' || error.code === '55P03' || error.code === '57014';
}
