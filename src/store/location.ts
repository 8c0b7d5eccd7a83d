import { resolve } from 'node:path';
import { expandHome } from '../base/home.js';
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

/** What is wrong with DATABASE_URL, if anything. It never repeats the URL, which may hold a password. */
export function urlFault(url: string): string | null {
  return /^(sqlite|postgres(ql)?):\/\/(?!:memory:$).+$/i.test(url)
    ? null
    : `must name a file or a server, like ${EXAMPLES}.`;
}

export function locate({ url, key }: DatabaseSettings): SqliteLocation | PostgresLocation {
  const fault = urlFault(url);
  if (fault) throw new OwnerError(`DATABASE_URL ${fault}`);
  if (/^postgres/i.test(url)) {
    if (key) {
      throw new OwnerError(
        'DATABASE_KEY encrypts SQLite files only, and DATABASE_URL names PostgreSQL. Remove DATABASE_KEY, and encrypt the disk of the PostgreSQL server instead.',
      );
    }
    return { type: 'postgres', url };
  }
  // sqlite:///C:/saves/game.sqlite has a slash before its drive letter, and so may a `~`.
  const path = url.slice('sqlite://'.length).replace(/^\/(?=([a-z]:|~)[\\/])/i, '');
  return { type: 'sqlite', path: resolve(expandHome(path)), key: key || null };
}
