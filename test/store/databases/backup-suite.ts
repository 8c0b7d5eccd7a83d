import { appendFileSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUp, restoreFrom } from '../../../src/store/backup/transfer.js';
import { ConflictError } from '../../../src/store/errors.js';
import { encode } from '../../../src/store/format.js';
import { open, put, read, refusal, sqliteFile, tempFolder, texts, write } from './stores.js';
import { PAIRS, startWriter, turnOf } from './writer-process.js';

export const noProgress = () => {};

/** More than one page of values, with keys whose order differs between locales and encodings. */
export const SAMPLE: Record<string, string> = {
  ...Object.fromEntries(Array.from({ length: 450 }, (_, n) => [`log:1:${n}`, encode([n, 'x'.repeat(400)])])),
  ...Object.fromEntries(['Z', 'a', '\uffee', '🐉'].map((name) => [`board:1:${name}`, encode({ name })])),
  'save:1': '{ "format": 1,\r\n "data": {"name": "\u2028\u0085🐉\\u0000\\ud800 \\"x\\"", "hp": 1.0} }',
};

export async function fill(url: string, values: Record<string, string>) {
  const store = await open(url);
  await put(store, values);
  await store.close();
}

export async function sampleBackup() {
  const { url, folder } = sqliteFile();
  await fill(url, { ...SAMPLE, 'gateway:identify': encode({ from: 'source' }) });
  const file = join(folder, 'backup.jsonl');
  await backUp({ url }, file, noProgress);
  return file;
}

/** Backups from and to one kind of database. The other end is always SQLite. */
export function backupSuite(freshUrl: () => Promise<string>, seesRunningBots = true) {
  describe('backups', () => {
    test('carry every value there and back to the letter, but not the gateway’s', async () => {
      const [file, url] = [await sampleBackup(), await freshUrl()];
      await fill(url, { 'gateway:own': '{}' });
      expect(await restoreFrom({ url }, file, false, noProgress)).toBe(455);
      const store = await open(url);
      expect(await texts(store, ...Object.keys(SAMPLE))).toEqual(Object.values(SAMPLE));
      expect(await texts(store, 'gateway:own', 'gateway:identify')).toEqual(['{}', undefined]);
      await store.close();
      await backUp({ url }, `${file}2`, noProgress);
      const body = (name: string) => readFileSync(name, 'utf8').split('\n').slice(1);
      expect(body(`${file}2`)).toEqual(body(file));
    });

    test('replace data only by force, and old revisions die with it', async () => {
      const [file, url] = [await sampleBackup(), await freshUrl()];
      const before = await open(url);
      await put(before, { 'save:1': encode({}), 'save:2': encode({}) });
      const revision = (await read(before, 'save:1'))[0]?.revision as number;
      if (seesRunningBots) {
        expect(await refusal(restoreFrom({ url }, file, true, noProgress))).toMatch(
          /Another Crittercrawl process/,
        );
        await before.close();
      }
      expect(await refusal(restoreFrom({ url }, file, false, noProgress))).toMatch(
        /already holds data.*--force/,
      );
      await restoreFrom({ url }, file, true, noProgress);
      const store = await open(url);
      expect(await texts(store, 'save:1', 'save:2')).toEqual([SAMPLE['save:1'], undefined]);
      await expect(write(store, ['save:1', revision, '1'])).rejects.toThrow(ConflictError);
    });

    test.each([
      ['is cut short', (file: string) => truncateSync(file, 200_000)],
      ['grows', (file: string) => appendFileSync(file, 'x')],
    ])('change nothing if the file %s in the middle of a restore', async (_, spoil) => {
      const [file, url] = [await sampleBackup(), await freshUrl()];
      await fill(url, { 'save:2': encode({}) });
      await refusal(
        restoreFrom({ url }, file, true, (step, share) => step === 'Restoring' && share < 0.5 && spoil(file)),
      );
      expect(await texts(await open(url), 'save:2', 'log:1:0')).toEqual([encode({}), undefined]);
    });

    test('taken under load are one moment, and play on', async () => {
      const url = await freshUrl();
      // These sort between each pair's two keys, which therefore fall in different pages.
      await fill(url, Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`pad:${n}`, encode([n])])));
      const writer = startWriter(url);
      await writer.commits(50);
      const confirmed = [...writer.confirmed];
      const file = join(tempFolder(), 'backup.jsonl');
      await backUp({ url }, file, noProgress);
      await writer.commits(50);
      await writer.kill();

      const copy = sqliteFile();
      await restoreFrom(copy, file, false, noProgress);
      const store = await open(copy.url);
      for (const [n, keys] of PAIRS.entries()) {
        const [save, log] = (await texts(store, ...keys)).map(turnOf);
        expect(save).toBe(log);
        expect(save).toBeGreaterThanOrEqual(confirmed[n] as number);
      }
      await store.close();
      await startWriter(copy.url).commits(20);
    });

    test('of a database that was never used are an error, and leave no file', async () => {
      const folder = tempFolder();
      const attempt = backUp({ url: await freshUrl() }, join(folder, 'backup.jsonl'), noProgress);
      expect(await refusal(attempt)).toMatch(/Check DATABASE_URL/);
      expect(readdirSync(folder)).toEqual([]);
    });
  });
}
