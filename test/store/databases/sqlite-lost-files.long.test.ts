import { copyFileSync, existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, test, vi } from 'vitest';
import { WAL_BYTES } from '../../../src/store/sqlite/file.js';
import { fill } from './backup-suite.js';
import { open, put, sqliteFile, texts, write } from './stores.js';

const REFUSED = { outage: 'down', maybeSaved: false };

async function running(key?: string) {
  const file = sqliteFile();
  const lines: string[] = [];
  const store = await open(file.url, key, lines);
  await put(store, { a: '1' });
  return { ...file, store, lines };
}

async function otherDatabase() {
  const { url, path } = sqliteFile();
  await fill(url, { other: '1' });
  return path;
}

// Windows itself refuses to delete or rename an open file.
describe.skipIf(process.platform === 'win32')('under a running store', () => {
  test('deleted files are noticed with nobody playing, in one line, and moves are refused', async () => {
    const { folder, store, lines } = await running();
    for (const name of readdirSync(folder)) rmSync(join(folder, name));
    await vi.waitUntil(() => lines.length > 0, 10_000);
    await expect(write(store, ['b', 0, '1'])).rejects.toMatchObject(REFUSED);
    await expect(texts(store, 'a')).rejects.toMatchObject(REFUSED);
    expect(lines).toEqual([expect.stringMatching(/game.sqlite was deleted.*Stop the bot.*restore a backup/)]);
    await expect(store.ping()).rejects.toMatchObject(REFUSED);
  });

  test.each(['-wal', '-shm', '-lock'])('a deleted %s refuses the next move, and loses none', async (end) => {
    const { url, path, store, lines } = await running();
    rmSync(path + end);
    await expect(write(store, ['b', 0, '1'])).rejects.toMatchObject(REFUSED);
    expect(lines).toEqual([expect.stringMatching(`${end} was deleted.*Restart the bot`)]);
    // As after a kill: what the main file holds now, with no help from a tidy close.
    const copy = sqliteFile();
    copyFileSync(path, copy.path);
    await store.close();
    for (const each of [url, copy.url])
      expect(await texts(await open(each), 'a', 'b')).toEqual(['1', undefined]);
  });

  test('a database moved into its place is left whole', async () => {
    const { url, path, store } = await running();
    renameSync(await otherDatabase(), path);
    await expect(write(store, ['b', 0, '1'])).rejects.toMatchObject(REFUSED);
    await store.close();
    expect(await texts(await open(url), 'a', 'other')).toEqual([undefined, '1']);
  });

  test('a file that is moved away and back plays on', async () => {
    const { path, store } = await running('key');
    renameSync(path, `${path}.away`);
    await expect(store.ping()).rejects.toMatchObject(REFUSED);
    renameSync(`${path}.away`, path);
    await store.ping();
    expect(await texts(store, 'a')).toEqual(['1']);
  });

  test('a thread that is replaced makes no empty database in place of a deleted one', async () => {
    const posts = vi.spyOn(Worker.prototype, 'postMessage');
    const { path, store } = await running();
    await (posts.mock.contexts.at(-1) as Worker).terminate();
    rmSync(path);
    await expect(write(store, ['b', 0, '1'])).rejects.toMatchObject(REFUSED);
    expect(existsSync(path)).toBe(false);
  });
});

test('a database copied over the file is noticed', async () => {
  const { path, store, lines } = await running();
  copyFileSync(await otherDatabase(), path);
  await expect(write(store, ['b', 0, '1'])).rejects.toMatchObject(REFUSED);
  expect(lines).toEqual([expect.stringMatching(/written to by another program.*restore a backup/)]);
});

test("the store's own checkpoints raise no alarm, and keep the WAL short", async () => {
  const { path, store, lines } = await running();
  for (let turn = 0; turn < 12; turn++) await put(store, { [turn]: 'x'.repeat(WAL_BYTES / 4) });
  expect(statSync(`${path}-wal`).size).toBeLessThan(1.5 * WAL_BYTES);
  expect(lines).toEqual([]);
});
