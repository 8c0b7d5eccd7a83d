import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { OwnerError } from '../../../src/base/owner-error.js';
import { ConflictError } from '../../../src/store/errors.js';
import { openStore, type Store } from '../../../src/store/open.js';
import type { Row } from '../../../src/store/row.js';

const ignore = () => {};
export const logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-store-'));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // libsql frees a closed file only at garbage collection, and Windows cannot delete it until then.
      if (process.platform !== 'win32') throw error;
    }
  });
  return folder;
}

export function sqliteFile() {
  const folder = tempFolder();
  const path = join(folder, 'game.sqlite');
  return { folder, path, url: `sqlite://${path}` };
}

/** A store that is closed when the test ends. What it logs is added to `lines`. */
export async function open(url: string, key?: string, lines?: string[]) {
  const keep = (_: object, line: string) => void lines?.push(line);
  const store = await openStore({ url, key, logger: { ...logger, info: keep, error: keep } });
  onTestFinished(() => store.close());
  return store;
}

export const read = (store: Store, ...keys: string[]) => store.keyv.getMany<Row>(keys);
export const texts = async (store: Store, ...keys: string[]) =>
  (await read(store, ...keys)).map((row) => row?.json);

/** A change without a `json` is only checked. */
export function write(store: Store, ...changes: [key: string, revision: number, json?: string | null][]) {
  return store.keyv.setMany(
    changes.map(([key, revision, json]) => ({
      key,
      value: json === undefined ? { revision, json: null, onlyCheck: true } : { revision, json },
    })),
  );
}

export const revisions = async (store: Store, ...keys: string[]) =>
  (await read(store, ...keys)).map((row) => row?.revision ?? 0);

/** Sets or deletes keys, whatever they hold now. */
export async function put(store: Store, values: Record<string, string | null>) {
  const rows = await read(store, ...Object.keys(values));
  await store.keyv.setMany(
    Object.entries(values).map(([key, json], i) => ({
      key,
      value: { revision: rows[i]?.revision ?? 0, json },
    })),
  );
}

/** Adds one to each key in a single commit, as a move would: read, write, and again after a conflict. */
export async function increment(store: Store, ...keys: string[]) {
  for (;;) {
    const rows = await read(store, ...keys);
    const entries = keys.map((key, i) => ({
      key,
      value: { revision: rows[i]?.revision ?? 0, json: String(Number(rows[i]?.json ?? 0) + 1) },
    }));
    try {
      return await store.keyv.setMany(entries);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

/** The one line with which something was refused. */
export async function refusal(attempt: Promise<unknown>) {
  const error = await attempt.catch((error) => error);
  expect(error).toBeInstanceOf(OwnerError);
  const { message } = error as OwnerError;
  expect(message).not.toContain('\n');
  return message;
}
