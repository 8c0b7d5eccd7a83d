import type pg from 'pg';
import { StoreError } from '../errors.js';
import { toStoreError, WAIT_MS } from './round-trip.js';

/** How many batches of one kind may be out at once, each on its own connection. */
export const BATCHES_AT_ONCE = 2;
/** A batch closes at this many keys. Each key of a commit takes a place in the server's table of locks. */
const BATCH_KEYS = 200;

interface Call<Key, Result> {
  keys: Key[];
  deadline: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers calls of one kind into shared round trips. A lone call leaves at once. */
export class Batches<Key, Result> {
  #waiting: Call<Key, Result>[] = [];
  readonly #out = new Set<Promise<void>>();
  #gathering = false;

  /** `send` gives a result for each call, in order, or rejects with a `StoreError` for them all. */
  constructor(
    private readonly pool: pg.Pool,
    private readonly send: (client: pg.Client, calls: Key[][]) => Promise<Result[]>,
  ) {}

  add(keys: Key[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ keys, deadline: performance.now() + WAIT_MS, resolve, reject });
      this.#startBatch();
    });
  }

  /** Resolves when no call is left. */
  async finish(): Promise<void> {
    while (this.#out.size > 0) await Promise.all(this.#out);
  }

  #startBatch(): void {
    if (this.#gathering || this.#waiting.length === 0 || this.#out.size >= BATCHES_AT_ONCE) return;
    const batch = this.#runBatch().then(() => {
      this.#out.delete(batch);
      this.#startBatch();
    });
    this.#out.add(batch);
  }

  async #runBatch(): Promise<void> {
    const client = await this.#gather();
    if (!client) return;
    const calls = this.#take();
    this.#startBatch();
    if (calls.length === 0) return client.release();
    try {
      const results = await this.send(
        client,
        calls.map(({ keys }) => keys),
      );
      client.release();
      for (const [index, { resolve }] of calls.entries()) resolve(results[index] as Result);
    } catch (error) {
      // A connection in an unknown state is thrown away, as is one to a server that has become a replica.
      client.release(true);
      for (const { reject } of calls) reject(error);
    }
  }

  /** Lets calls gather until this turn of the event loop has ended and there is a connection. */
  async #gather(): Promise<(pg.Client & pg.PoolClient) | null> {
    this.#gathering = true;
    try {
      await new Promise(setImmediate);
      this.#refuseOverdue();
      return (await this.pool.connect()) as pg.Client & pg.PoolClient;
    } catch (error) {
      for (const { reject } of this.#waiting.splice(0)) reject(toStoreError(error, false));
      return null;
    } finally {
      this.#gathering = false;
    }
  }

  #take(): Call<Key, Result>[] {
    this.#refuseOverdue();
    let room = BATCH_KEYS;
    const end = this.#waiting.findIndex(({ keys }) => {
      const isFull = room <= 0;
      room -= keys.length;
      return isFull;
    });
    return this.#waiting.splice(0, end < 0 ? this.#waiting.length : end);
  }

  #refuseOverdue(): void {
    const now = performance.now();
    while (this.#waiting[0] && this.#waiting[0].deadline < now) {
      this.#waiting.shift()?.reject(new StoreError('slow', false));
    }
  }
}
