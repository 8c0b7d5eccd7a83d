const EPOCH = 1_420_070_400_000;

/** Discord's clock, and ids that carry its time and rise with it. */
export class Snowflakes {
  #offsetMs = 0;
  #last = 0n;
  #worker = 0n;
  #guilds = 0n;

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  setOffset(ms: number): void {
    // The ids follow a clock that is set back. The worker bits keep them apart from those already made.
    if (ms < this.#offsetMs) [this.#last, this.#worker] = [0n, this.#worker + (1n << 12n)];
    this.#offsetMs = ms;
  }

  next(): string {
    const id = (BigInt(this.now() - EPOCH) << 22n) | this.#worker;
    this.#last = id > this.#last ? id : this.#last + 1n;
    return String(this.#last);
  }

  /** A server id that falls on the given shard. */
  onShard(shard: number, count: number): string {
    const id = BigInt(this.next());
    const surplus = ((id >> 22n) - BigInt(shard)) % BigInt(count);
    // The worker bits keep it apart from the ids that were made in that earlier millisecond.
    this.#guilds += 1n;
    return String((((id >> 22n) - surplus) << 22n) | (1n << 21n) | this.#guilds);
  }
}

/** DMs go to shard 0. */
export function shardOf(guildId: string | null, count: number): number {
  return guildId === null || count === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count));
}
