import { resolve } from 'node:path';
import { OwnerError } from '../base/owner-error.js';

/** The settings DATABASE_URL and DATABASE_KEY. */
export interface DatabaseSettings {
  url: string;
  key?: string | null | undefined;
}

export interface SqliteLocation {
  type: 'sqlite';
  path: string;
  key: string | null;
}

export interface PostgresLocation {
  type: 'postgres';
  url: string;
}

const EXAMPLES = 'sqlite://saves/crittercrawl.sqlite or postgres://user:password@host:5432/database';

/** No message here repeats the URL: it may hold a password. */
export function locate({ url, key }: DatabaseSettings): SqliteLocation | PostgresLocation {
  if (/^postgres(ql)?:\/\//i.test(url)) {
    if (key) {
      throw new OwnerError(
        'DATABASE_KEY encrypts SQLite files only, and DATABASE_URL names PostgreSQL. Remove DATABASE_KEY, and encrypt the disk of the PostgreSQL server instead.',
      );
    }
    return { type: 'postgres', url };
  }
  const path = /^sqlite:\/\/(.+)$/i.exec(url)?.[1];
  if (!path || path === ':memory:') {
    throw new OwnerError(`DATABASE_URL must name a file or a server, like ${EXAMPLES}.`);
  }
  // sqlite:///C:/saves/game.sqlite has a slash before its drive letter.
  return { type: 'sqlite', path: resolve(path.replace(/^\/(?=[a-z]:[\\/])/i, '')), key: key || null };
}
