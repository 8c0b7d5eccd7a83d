/** A late answer is held against later ones for so long. */
const REMEMBER_LATE_MS = 10_000;

/** How slow Discord is just now, from the calls that have been made. */
export class Latency {
  #averageMs = 0;
  #calls = 0;
  /** When a call last ended, or began with none under way. */
  #heardAt = 0;
  #late = { oneWayMs: 0, at: 0 };

  /** How long a call takes. It also grows while calls go unanswered, so that a sudden stall shows. */
  get roundTripMs(): number {
    return this.#calls > 0 ? Math.max(this.#averageMs, performance.now() - this.#heardAt) : this.#averageMs;
  }

  /** How long until Discord has taken a call: half the round trip, unless late answers have shown it to be more. */
  get oneWayMs(): number {
    const shown = performance.now() - this.#late.at < REMEMBER_LATE_MS ? this.#late.oneWayMs : 0;
    return Math.max(this.roundTripMs / 2, shown);
  }

  began(): void {
    if (this.#calls++ === 0) this.#heardAt = performance.now();
  }

  /** `sentAt` is left out for a call whose time says nothing about the others. */
  ended(sentAt?: number): void {
    this.#calls--;
    this.#heardAt = performance.now();
    if (sentAt !== undefined) this.#averageMs += (this.#heardAt - sentAt - this.#averageMs) / 8;
  }

  /** Discord has just called an answer late, though it was sent before its deadline. */
  cameLate(sentAt: number, deadline: number): void {
    const now = performance.now();
    // A refusal that is back before the deadline had another cause.
    if (now > deadline && deadline - sentAt > this.oneWayMs)
      this.#late = { oneWayMs: deadline - sentAt, at: now };
  }
}
