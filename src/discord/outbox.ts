import type { Reply } from '../router/reply.js';

/** Together, about a second of sending: what is let in can still meet Discord's deadline. */
export const MOST_ANSWERS = 500;
export const MOST_REFUSALS = 2_500;

/**
 * Counts the replies on their way to Discord. The router bounds the work that waits for the store;
 * this bounds what waits for the network, so that no move is saved whose answer can't get out.
 */
export class Outbox {
  #answers = 0;
  #refusals = 0;

  get isFull(): boolean {
    return this.#answers >= MOST_ANSWERS;
  }

  /** Resolves to whether it was delivered. Past their bound, "busy" notes are dropped: nothing hangs on them. */
  async send({ outcome }: Reply, deliver: () => Promise<boolean>): Promise<boolean> {
    const isRefusal = outcome === 'busy';
    if (isRefusal && this.#refusals >= MOST_REFUSALS) return false;
    this.#count(isRefusal, 1);
    try {
      return await deliver();
    } finally {
      this.#count(isRefusal, -1);
    }
  }

  #count(isRefusal: boolean, change: number): void {
    if (isRefusal) this.#refusals += change;
    else this.#answers += change;
  }
}
