export type Release = () => void;

/**
 * One holder at a time for each key, first come first served. A caller joins the queues of all its
 * keys in one step, so two callers can never each hold what the other waits for.
 */
export class Locks {
  /** For each busy key, what settles when the last in its queue is done. */
  readonly #tails = new Map<string, Promise<void>>();

  async acquire(keys: string[]): Promise<Release> {
    const ahead = keys.map((key) => this.#tails.get(key)).filter((tail) => tail !== undefined);
    const release = this.#join(keys);
    if (ahead.length > 0) await Promise.all(ahead);
    return release;
  }

  /** Null if any of the keys is busy. */
  tryAcquire(keys: string[]): Release | null {
    return keys.some((key) => this.#tails.has(key)) ? null : this.#join(keys);
  }

  #join(keys: string[]): Release {
    let done: () => void;
    const tail = new Promise<void>((resolve) => {
      done = resolve;
    });
    for (const key of keys) this.#tails.set(key, tail);
    return (): void => {
      for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key);
      done();
    };
  }
}
