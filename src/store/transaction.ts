import type { Keyv } from 'keyv';
import { decode, encode } from './format.js';
import type { Row } from './row.js';

/** A key that knows the type of its value. */
export type Key<T> = string & { readonly holds?: T };

interface Entry {
  revision: number;
  /** As stored. Null if the key is absent. */
  json: string | null;
  /** Decoded or written. Undefined until then, and after a removal. */
  data?: unknown;
  change?: 'written' | 'removed';
}

/**
 * What one action reads and changes. It reads each key once, and commits all its changes in one
 * `setMany`, which fails with a `ConflictError` if any of those keys has changed since.
 */
export class Transaction {
  readonly #keyv: Keyv<Row>;
  readonly #entries = new Map<string, Entry>();

  constructor(keyv: Keyv<Row>) {
    this.#keyv = keyv;
  }

  async read<T>(key: Key<T>): Promise<T | undefined> {
    await this.fetch([key]);
    return this.#decoded(key);
  }

  async readMany<T>(keys: Key<T>[]): Promise<(T | undefined)[]> {
    await this.fetch(keys);
    return keys.map((key) => this.#decoded(key));
  }

  /** Gets several keys in one call, ahead of reading them. */
  async fetch(keys: string[]): Promise<void> {
    const missing = keys.filter((key) => !this.#entries.has(key));
    if (missing.length === 0) return;
    const rows = await this.#keyv.getMany<Row>(missing);
    missing.forEach((key, index) => {
      this.#entries.set(key, { revision: rows[index]?.revision ?? 0, json: rows[index]?.json ?? null });
    });
  }

  /** A key that has not been read is taken to be new. `data` is encoded at the commit, not now. */
  write<T>(key: Key<T>, data: T): void {
    this.#entries.set(key, {
      revision: this.#entries.get(key)?.revision ?? 0,
      json: null,
      data,
      change: 'written',
    });
  }

  async remove(keys: string[]): Promise<void> {
    await this.fetch(keys);
    for (const key of keys) {
      const revision = this.#entries.get(key)?.revision ?? 0;
      this.#entries.set(key, { revision, json: null, change: revision > 0 ? 'removed' : undefined });
    }
  }

  changedKeys(): string[] {
    const keys: string[] = [];
    for (const [key, entry] of this.#entries) if (entry.change) keys.push(key);
    return keys;
  }

  async commit(): Promise<void> {
    const rows: { key: string; value: Row }[] = [];
    for (const [key, { revision, data, change }] of this.#entries) {
      if (change) rows.push({ key, value: { revision, json: change === 'written' ? encode(data) : null } });
    }
    await this.#keyv.setMany(rows);
  }

  #decoded<T>(key: Key<T>): T | undefined {
    const entry = this.#entries.get(key) as Entry;
    if (entry.json !== null) entry.data ??= decode(key, entry.json);
    return entry.data as T | undefined;
  }
}
