import type { Keyv } from 'keyv';
import type { Logger } from '../base/logger.js';
import { createKeyv } from './adapter.js';
import { type DatabaseSettings, locate } from './location.js';
import type { Row } from './row.js';
import { openSqlite } from './sqlite/driver.js';

export interface Store {
  keyv: Keyv<Row>;
  /** Rejects with a `StoreError` unless the database answers a read. */
  ping(): Promise<void>;
  /** Lets the calls in flight finish, then frees the file or the connections. */
  close(): Promise<void>;
}

/** Throws an `OwnerError` if the database cannot be used. */
export async function openStore(options: DatabaseSettings & { logger: Logger }): Promise<Store> {
  const location = locate(options);
  // pg is loaded only for those who use it.
  const driver =
    location.type === 'sqlite'
      ? await openSqlite(location, options.logger)
      : await (await import('./postgres/driver.js')).openPostgres(location, options.logger);
  const keyv = createKeyv(driver);
  return {
    keyv,
    async ping(): Promise<void> {
      await keyv.getMany(['ping']);
    },
    close: () => keyv.disconnect(),
  };
}
