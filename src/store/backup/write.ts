import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { OwnerError } from '../../base/owner-error.js';
import type { Snapshot } from './bulk.js';
import { BACKUP_VERSION, type EntryLine, type Header, Tally, whyUnreadable } from './lines.js';
import { startsLikeBackup } from './read.js';

export interface Written {
  entries: number;
  /** How many of them were damaged in the database. */
  damaged: number;
}

/** Writes under a temporary name, and gives the file its own only when all of it is on the disk. */
export async function writeBackup(
  file: string,
  snapshot: Snapshot,
  onEntries: (written: number) => void,
): Promise<Written> {
  const target = await realpath(file).catch(() => file);
  const partial = `${target}.${randomBytes(4).toString('hex')}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  const tally = new Tally();
  let damaged = 0;
  let hasPlayers = false;

  async function* text(): AsyncGenerator<string> {
    const header: Header = {
      crittercrawl: 'backup',
      version: BACKUP_VERSION,
      created: new Date().toISOString(),
    };
    yield toLine(header);
    for await (const page of snapshot.pages) {
      const lines = page.map(({ key, json }): EntryLine => {
        tally.add({ key, json });
        hasPlayers ||= key.startsWith('save:');
        if (whyUnreadable({ key, json }) !== 'damaged') return { key, json };
        damaged++;
        return { key, json, damaged: true };
      });
      yield lines.map(toLine).join('');
      onEntries(tally.entries);
    }
    yield toLine(tally.trailer());
  }

  try {
    const replacing = await isEarlierBackup(file);
    await mkdir(dirname(target), { recursive: true });
    const output = await open(partial, 'wx', 0o600);
    process.once('exit', discard);
    try {
      await writeFile(output, text());
      await output.sync();
      await output.close();
      if (replacing && !hasPlayers) {
        throw new OwnerError(
          `The database has no players, so the earlier backup ${file} was left as it is. Check DATABASE_URL, or choose another name.`,
        );
      }
      await rename(partial, target);
      await syncFolder(dirname(target));
    } finally {
      await output.close();
      process.off('exit', discard);
      discard();
    }
  } catch (error) {
    if (error instanceof OwnerError) throw error;
    throw new OwnerError(`Could not write ${file} (${(error as Error).message}).`);
  }
  return { entries: tally.entries, damaged };
}

function toLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** False if nothing is there to lose. Throws if something other than a backup is. */
async function isEarlierBackup(file: string): Promise<boolean> {
  const found = await stat(file).catch(() => null);
  if (!found || (found.isFile() && found.size === 0)) return false;
  if (found.isFile() && (await startsLikeBackup(file))) return true;
  throw new OwnerError(
    `${file} already exists and is not a backup. Choose another name, such as backup.jsonl.`,
  );
}

/** Makes a rename last through a power cut. Windows and some network drives cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => null);
  await folder?.sync().catch(() => {});
  await folder?.close();
}
