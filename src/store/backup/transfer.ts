import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { OwnerError } from '../../base/owner-error.js';
import { type DatabaseSettings, locate } from '../location.js';
import { postgresBulk } from '../postgres/bulk.js';
import { sqliteBulk } from '../sqlite/bulk.js';
import type { Bulk } from './bulk.js';
import { readBackup } from './read.js';
import { type Written, writeBackup } from './write.js';

/** `share` runs from 0 to 1 in each step. */
export type Progress = (step: 'Backing up' | 'Checking' | 'Restoring', share: number) => void;

export async function backUp(database: DatabaseSettings, file: string, progress: Progress): Promise<Written> {
  const location = locate(database);
  const ownFiles =
    location.type === 'sqlite' ? ['', '-wal', '-shm', '-lock'].map((end) => location.path + end) : [];
  if (ownFiles.includes(resolve(file))) {
    throw new OwnerError(
      `${file} is part of the database itself. Choose another name, such as backup.jsonl.`,
    );
  }
  return bulk(database).snapshot((snapshot) =>
    writeBackup(file, snapshot, (written) => progress('Backing up', written / snapshot.total)),
  );
}

/** Gives the number of values restored. */
export async function restoreFrom(
  database: DatabaseSettings,
  file: string,
  force: boolean,
  progress: Progress,
): Promise<number> {
  const target = bulk(database);
  const found = await stat(file).catch(() => null);
  if (!found?.isFile()) throw new OwnerError(`There is no backup file at ${resolve(file)}.`);
  let entries = 0;
  for await (const page of readBackup(file, (read) => progress('Checking', read / found.size))) {
    entries += page.length;
  }
  // This second reading is checked too, so a file that has changed since is never committed.
  const pages = readBackup(file, (read) => progress('Restoring', read / found.size));
  if (await target.replace(pages, force)) return entries;
  throw new OwnerError(
    'The database already holds data, so nothing was restored. To replace all of it with the backup, add --force.',
  );
}

function bulk(database: DatabaseSettings): Bulk {
  const location = locate(database);
  return location.type === 'sqlite' ? sqliteBulk(location) : postgresBulk(location);
}
