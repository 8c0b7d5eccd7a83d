import type { Keyv } from 'keyv';
import type { Logger } from '../base/logger.js';
import { OwnerError } from '../base/owner-error.js';
import { createKeyv } from './adapter.js';
import type { Database } from './driver.js';
import type { StoreError } from './errors.js';
import { type DatabaseSettings, locate } from './location.js';
import type { Row } from './row.js';
import { openSqlite } from './sqlite/driver.js';
import { checkWriting } from './write-check.js';

export interface Store extends Pick<Database, 'place' | 'isNew'> {
  keyv: Keyv<Row>;
  /** Rejects with a `StoreError` unless a move could be saved now. Logs when that changes. */
  ping(): Promise<void>;
  /** Lets the calls in flight finish, then frees the file or the connections. */
  close(): Promise<void>;
}

/** Throws an `OwnerError` if the database cannot be read and written. */
export async function openStore(options: DatabaseSettings & { logger: Logger }): Promise<Store> {
  const { logger } = options;
  const location = locate(options);
  // pg is loaded only for those who use it.
  const database =
    location.type === 'sqlite'
      ? await openSqlite(location, logger)
      : await (await import('./postgres/driver.js')).openPostgres(location, logger);
  let failedCommits = 0;
  const keyv = createKeyv(database, () => failedCommits++);
  await checkWriting(keyv, false).catch(async (error: StoreError) => {
    await keyv.disconnect();
    throw new OwnerError(cannotSave(database, error));
  });

  let failing = false;
  let failuresSeen = 0;
  return {
    keyv,
    place: database.place,
    isNew: database.isNew,
    async ping(): Promise<void> {
      const failures = failedCommits;
      try {
        await checkWriting(keyv, failures > failuresSeen);
      } catch (error) {
        if (!failing) logger.error({}, cannotSave(database, error as StoreError));
        failing = true;
        throw error;
      }
      if (failing) logger.info({}, 'Moves can be saved again');
      failing = false;
      failuresSeen = failures;
    },
    close: () => keyv.disconnect(),
  };
}

function cannotSave(database: Database, error: StoreError): string {
  const { message } = error.cause instanceof Error ? error.cause : error;
  return `Moves cannot be saved in ${database.place} (${message}). ${database.advise(error)}`;
}
