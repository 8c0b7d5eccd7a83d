/** Far more than a person can press while one move is saved. */
export const MOST_PER_USER = 32;
/** Only a bound on memory: the wait turns work away first, unless it all comes in one burst. */
export const MOST_IN_ALL = 4_096;
/** With fewer in progress there is no queue to speak of, however slow each is. */
export const FEW = 250;
const LONGEST_WAIT_MS = 2_000;

/** Refuses a flood at the door, and everybody's work while it is expected to wait too long for the saves. */
export class Admission {
  readonly #byUser = new Map<string, number>();
  /** When the latest requests entered, as a ring. */
  readonly #enteredAt = new Float64Array(MOST_IN_ALL);
  #entered = 0;
  #left = 0;

  /** After `admitted`, call `leave`. */
  enter(userId: string): 'admitted' | 'flood' | 'busy' {
    const own = this.#byUser.get(userId) ?? 0;
    if (own >= MOST_PER_USER) return 'flood';
    const now = performance.now();
    const inProgress = this.#entered - this.#left;
    // The wait of the head of the queue, had requests left in order. So one that is stuck misleads nobody.
    const waitMs = now - (this.#enteredAt[this.#left % MOST_IN_ALL] ?? now);
    if (inProgress >= MOST_IN_ALL || (inProgress >= FEW && waitMs > LONGEST_WAIT_MS)) return 'busy';
    this.#byUser.set(userId, own + 1);
    this.#enteredAt[this.#entered++ % MOST_IN_ALL] = now;
    return 'admitted';
  }

  leave(userId: string): void {
    const own = this.#byUser.get(userId) ?? 0;
    if (own > 1) this.#byUser.set(userId, own - 1);
    else this.#byUser.delete(userId);
    this.#left++;
  }
}
