import { Worker } from 'node:worker_threads';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { outageSuite } from './outage-suite.js';
import { open, put, sqliteFile, texts, write } from './stores.js';

const freshUrl = async () => sqliteFile().url;

const OUTAGES = {
  down: ['ALTER TABLE entries RENAME TO gone', 'ALTER TABLE gone RENAME TO entries'],
  locked: ['BEGIN IMMEDIATE', 'ROLLBACK'],
  // A table that has used its last row id raises the same SQLITE_FULL as a full disk.
  full: [
    `CREATE TABLE brim (id INTEGER PRIMARY KEY AUTOINCREMENT);
     INSERT INTO brim VALUES (9223372036854775807);
     CREATE TRIGGER overflow AFTER UPDATE ON entries BEGIN INSERT INTO brim VALUES (NULL); END`,
    'DROP TRIGGER overflow',
  ],
} as const;

/** Keeps orders from the worker until the end, which is how a disk that hangs looks from outside it. */
function stallWorker() {
  const spy = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return {
    workers: spy.mock.contexts as Worker[],
    end() {
      const held = spy.mock.calls.map(([order], i) => [spy.mock.contexts[i] as Worker, order] as const);
      spy.mockRestore();
      for (const [worker, order] of held) worker.postMessage(order);
    },
  };
}

outageSuite({
  freshUrl,
  slowCommitMayLand: true,
  async cause(outage, url) {
    if (outage === 'slow') return stallWorker().end;
    const other = new Database(url.slice('sqlite://'.length), { timeout: 10_000 });
    other.exec(OUTAGES[outage][0]);
    return () => {
      other.exec(OUTAGES[outage][1]);
      other.close();
    };
  },
});

test('a thread that dies fails its commit as unknown, and is replaced', async () => {
  const store = await open(sqliteFile().url);
  await put(store, { a: '1' });
  const stall = stallWorker();
  const lost = write(store, ['b', 0, '1']).catch((error) => error);
  await (await vi.waitUntil(() => stall.workers[0])).terminate();
  stall.end();
  expect(await lost).toMatchObject({ outage: 'down', maybeSaved: true });
  await put(store, { c: '1' });
  expect(await texts(store, 'a', 'b', 'c')).toEqual(['1', undefined, '1']);
});
