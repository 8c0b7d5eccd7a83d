import type { Discord, ShownMessage } from '../../test/support/discord/index.js';
import { BUSY_SERVER, playerId } from '../databases/ids.js';
import type { Database } from '../databases/stock.js';
import { chooseMove, isNewTurn } from './maze.js';
import { type Player, wasUpdated } from './player.js';

/** Seats whose every press is by one of `active` players, drawn at random. They are spread evenly over the database. */
export function storedPlayers(
  discord: Discord,
  database: Database,
  seats: number,
  active = database.players,
): Player[] {
  const pressing = new Set<number>();

  function drawPlayer(): number {
    for (;;) {
      const index = Math.floor(Math.random() * active) * Math.floor(database.players / active);
      if (!pressing.has(index)) return index;
    }
  }

  return Array.from({ length: seats }, (): Player => {
    // A button's id says whose it is, so one message can stand for each player's own.
    let scene: ShownMessage | undefined;
    const openScene = async (): Promise<void> => {
      scene = (await discord.user('Usher', { place: BUSY_SERVER }).command('maze')).message;
    };
    return {
      prepare: () => (scene ? undefined : openScene()),
      async press(): Promise<boolean> {
        const index = drawPlayer();
        const pressed = database.nextMove(index);
        pressing.add(index);
        const answer = await discord
          .user('Player', { id: playerId(index) })
          .pressId(scene as ShownMessage, pressed);
        pressing.delete(index);
        if (!wasUpdated(answer)) return false;
        const next = chooseMove(answer.message.components);
        database.setNextMove(index, next);
        return isNewTurn(pressed, next);
      },
    };
  });
}
