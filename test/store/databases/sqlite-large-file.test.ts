import { rmSync, truncateSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { expect, test, vi } from 'vitest';
import { LARGE_FILE_BYTES } from '../../../src/store/sqlite/reader.js';
import { increment, open, put, sqliteFile, texts, write } from './stores.js';

/** SQLite ignores what lies past the pages that its header counts, and the padding takes no disk. */
async function largeStore(key?: string) {
  const { url, path } = sqliteFile();
  const first = await open(url, key);
  await put(first, { old: '1' });
  await first.close();
  truncateSync(path, LARGE_FILE_BYTES);
  const store = await open(url, key);
  const posts = vi.spyOn(Worker.prototype, 'postMessage');
  await texts(store, 'old');
  const reader = posts.mock.contexts.at(-1) as Worker;
  posts.mockRestore();
  return { url, path, store, reader };
}

test('a large file is read while a commit waits, and at one moment', async () => {
  const { url, store } = await largeStore('key');
  const held = vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(() => {});
  const commit = write(store, ['old', 0, '2']).catch((error) => error.name);
  const [order] = await vi.waitUntil(() => held.mock.calls[0]);
  const writer = held.mock.contexts[0] as Worker;
  held.mockRestore();
  expect(await texts(store, 'old')).toEqual(['1']);
  writer.postMessage(order);
  expect(await commit).toBe('ConflictError');

  // The absent keys keep these reads from the cache, and leave time for a commit between the other two.
  const absent = Array.from({ length: 200 }, (_, n) => `absent:${n}`);
  let writing = true;
  const reading = (async () => {
    while (writing) {
      const found = await texts(store, 'a', ...absent, 'b');
      expect(found[0]).toBe(found.at(-1));
    }
  })();
  for (let turn = 0; turn < 50; turn++) await increment(store, 'a', 'b');
  writing = false;
  await reading;
  const [last] = await Promise.all([texts(store, 'a', 'absent'), store.close()]);
  expect(last).toEqual(['50', undefined]);
  expect(await texts(await open(url, 'key'), 'b')).toEqual(['50']);
});

test('when the thread that reads it dies, the writer reads', async () => {
  const { store, reader } = await largeStore();
  await reader.terminate();
  expect(await texts(store, 'old')).toEqual(['1']);
});

test.skipIf(process.platform === 'win32')('once it is deleted, reads are refused too', async () => {
  const { path, store } = await largeStore();
  rmSync(path);
  await expect(write(store, ['a', 0, '1'])).rejects.toMatchObject({ outage: 'down' });
  await expect(texts(store, 'old')).rejects.toMatchObject({ outage: 'down' });
});
