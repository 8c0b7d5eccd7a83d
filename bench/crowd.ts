import { setTimeout as sleep } from 'node:timers/promises';
import { shippedCatalogs } from '../src/words/catalog.js';
import type { Player } from './players/player.js';

export const PLAYERS = 50;
export const LOCALES: string[] = shippedCatalogs().map(({ locale }) => locale);

/** What the players have done so far. */
export interface Tally {
  presses: number;
  moves: number;
  /** While this is a list, it gets each move's time from press to answer, in ms. */
  waits: number[] | null;
}

/**
 * Has each player press as soon as their last press is answered, or after about `pauseMs`, for as long
 * as `watch` runs. Resolves to its result once the last press is answered.
 */
export async function whilePressing<T>(
  players: Player[],
  watch: (tally: Tally) => Promise<T>,
  pauseMs = 0,
): Promise<T> {
  const tally: Tally = { presses: 0, moves: 0, waits: null };
  let done = false;

  async function play(player: Player): Promise<void> {
    while (!done) {
      // Uneven, so that the players don't fall into step.
      if (pauseMs > 0) await sleep(pauseMs * 2 * Math.random());
      await player.prepare();
      const pressedAt = performance.now();
      const moved = await player.press();
      tally.presses++;
      if (!moved) continue;
      tally.moves++;
      tally.waits?.push(performance.now() - pressedAt);
    }
  }

  await Promise.all(players.map((player) => player.prepare()));
  const playing = Promise.all(players.map(play));
  const watching = watch(tally);
  try {
    // Until `done`, the players stop only by throwing.
    await Promise.race([watching, playing]);
  } finally {
    done = true;
  }
  await playing;
  return watching;
}
