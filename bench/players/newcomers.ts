import type { TestUser } from '../../test/support/discord/index.js';
import type { Player, Style } from './player.js';

export const PRESSES_PER_NEWCOMER = 10;

/** A seat that somebody who has never played takes over after every few presses. */
export function newcomers(newUser: () => TestUser, style: Style): Player {
  let player = style(newUser());
  let presses = 0;
  return {
    prepare: () => player.prepare(),
    async press(): Promise<boolean> {
      const moved = await player.press();
      if (++presses % PRESSES_PER_NEWCOMER === 0) player = style(newUser());
      return moved;
    },
  };
}
