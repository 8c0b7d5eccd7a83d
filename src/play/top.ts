import { dayOf } from '../game/calendar.js';
import { type BoardEntry, type BoardName, boardKey } from '../saves/board.js';
import { openPlayer } from './arrival.js';
import { standingsOf } from './boards.js';
import type { Game, Visit } from './game.js';
import { transact } from './transact.js';

export interface Ranking {
  name: BoardName;
  entries: BoardEntry[];
  /** Null if the asker has no score that belongs on this board. */
  ownScore: number | null;
}

export async function rankings(
  game: Game,
  visit: Visit,
  guildId: string,
  names: BoardName[],
): Promise<Ranking[]> {
  // Asking is a visit too: it brings records from other servers to this one's boards.
  const own = await transact(game, visit, async (session) => {
    const asker = await openPlayer(session, visit.user.id);
    if (asker && !asker.save.servers.includes(guildId)) session.change(asker);
    return asker && standingsOf(asker.save);
  });
  return transact(game, visit, async ({ transaction, now }) => {
    const keys = names.map((name) => boardKey(guildId, name));
    await transaction.fetch(keys);
    const boards = await Promise.all(keys.map((key) => transaction.peek(key)));
    return names.map((name, index): Ranking => {
      const isCurrent = (day: number | undefined): boolean => name !== 'daily' || day === dayOf(now);
      const board = boards[index];
      return {
        name,
        entries: board && isCurrent(board.day) ? board.entries : [],
        ownScore: own && isCurrent(own.day) ? own.scores[name] : null,
      };
    });
  });
}
