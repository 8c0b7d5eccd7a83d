/** Far more than a person can press while one move is saved. */
export const MOST_PER_USER = 32;
/** Under a second's work, so that whatever is let in is answered in time. */
export const MOST_IN_ALL = 1_000;

/** Counts the requests in progress, so that a flood is refused at the door rather than queued without end. */
export class Admission {
  readonly #byUser = new Map<string, number>();
  #total = 0;

  /** After `admitted`, call `leave`. */
  enter(userId: string): 'admitted' | 'flood' | 'busy' {
    const own = this.#byUser.get(userId) ?? 0;
    if (own >= MOST_PER_USER) return 'flood';
    if (this.#total >= MOST_IN_ALL) return 'busy';
    this.#byUser.set(userId, own + 1);
    this.#total++;
    return 'admitted';
  }

  leave(userId: string): void {
    const own = this.#byUser.get(userId) ?? 0;
    if (own > 1) this.#byUser.set(userId, own - 1);
    else this.#byUser.delete(userId);
    this.#total--;
  }
}
