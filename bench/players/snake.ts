import { setTimeout as sleep } from 'node:timers/promises';
import type { ShownMessage, TestUser } from '../../test/support/discord/index.js';
import { type Player, wasUpdated } from './player.js';

const CIRCLE = ['snake_right', 'snake_down', 'snake_left', 'snake_up'];

/** Snake listens for presses only once its first edit has returned, and nothing shows when that is. */
const LISTENS_AFTER_MS = 300;

/** Steers in a small circle, and starts again if the snake ever grows long enough to bite itself. */
export function snakePlayer(user: TestUser): Player {
  let board: ShownMessage | undefined;
  let steps = 0;

  async function newGame(): Promise<void> {
    board = (await user.command('snake')).message;
    await sleep(LISTENS_AFTER_MS);
  }

  return {
    prepare: () => (board ? undefined : newGame()),
    async press(): Promise<boolean> {
      const answer = await user.pressId(board as ShownMessage, CIRCLE[steps++ % CIRCLE.length] as string);
      board =
        wasUpdated(answer) && answer.message.embeds[0]?.title !== 'Game Over' ? answer.message : undefined;
      return board !== undefined;
    },
  };
}
