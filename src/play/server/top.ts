import { type Board, boardOf, isShort, rankOf } from '../../game/boards/board.js';
import { type BoardName, periodOf } from '../../game/boards/periods.js';
import { entryOf } from '../../game/boards/roster.js';
import { dayOf, isDoneToday } from '../../game/calendar.js';
import { boardKey, memberPageKey, pageOf } from '../../saves/board.js';
import { type ServerRecord, serverKey } from '../../saves/server.js';
import { ifUnreadable } from '../../store/format.js';
import { openPlayer } from '../arrival.js';
import type { Game, Visit } from '../game.js';
import { transact } from '../transact.js';
import { peekServer } from './record.js';
import { refreshBoards } from './refresh.js';
import { hasVisited } from './standings.js';

export interface Ranking {
  name: BoardName;
  board: Board;
  /** Null if the asker is not on this board. */
  own: { name: string; score: number; rank: number } | null;
}

export interface Rankings {
  rankings: Ranking[];
  /** A manager keeps the asker off. */
  isHidden: boolean;
}

export async function rankings(
  game: Game,
  visit: Visit,
  guildId: string,
  names: BoardName[],
): Promise<Rankings> {
  const userId = visit.user.id;
  // Asking is a visit too: it brings records from other servers to this one's boards.
  await transact(game, visit, async (session) => {
    const asker = await openPlayer(session, userId);
    if (asker && !hasVisited(asker.save, guildId, dayOf(session.now))) session.change(asker);
  });
  const pageKey = memberPageKey(guildId, pageOf(userId));
  const { member, found } = await transact(game, visit, async (session) => {
    const { transaction, now } = session;
    await transaction.fetch([serverKey(guildId), pageKey, ...names.map((name) => boardKey(guildId, name))]);
    const server = await peekServer(transaction, guildId);
    const page = await transaction.peek(pageKey).catch(ifUnreadable(undefined));
    const boards: Partial<Record<BoardName, Board>> = {};
    let isWhole = isDoneToday(server.day, dayOf(now));
    for (const name of names) {
      const board = await transaction.peek(boardKey(guildId, name)).catch(ifUnreadable(null));
      if (board === null || (board && (!board.counts || isShort(board)))) isWhole = false;
      else boards[name] = board;
    }
    const found: { server: ServerRecord; boards: typeof boards } = isWhole
      ? { server, boards }
      : await refreshBoards(session, guildId);
    return { member: page?.[userId], found };
  });
  const { server, boards } = found;
  return {
    isHidden: member !== undefined && server.hidden.includes(member.tag),
    rankings: names.map((name) => {
      const board = boards[name] ?? boardOf(periodOf(name, server), []);
      const entry = entryOf(userId, member, name, server);
      return { name, board, own: entry && { ...entry, rank: rankOf(board, entry.score) } };
    }),
  };
}
