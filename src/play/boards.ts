import { BOARD_NAMES, type Board, type BoardName, boardKey, withEntry, withoutUser } from '../saves/board.js';
import type { Key } from '../saves/key.js';
import type { Save } from '../saves/save.js';
import type { Transaction } from '../store/transaction.js';

/** Bounds what one new record writes. Playing in a further server leaves the oldest one's boards. */
const MOST_SERVERS = 25;

/** What the boards show of a player. A null score keeps them off that board. */
export interface Standings {
  name: string;
  /** The day of the daily score. */
  day: number;
  scores: Record<BoardName, number | null>;
}

export function standingsOf({ name, records }: Save): Standings {
  return {
    name,
    day: records.daily?.day ?? 0,
    scores: {
      daily: records.daily?.score ?? null,
      maze: records.bestScore || null,
      duels: records.rating,
      wild: records.rung || null,
    },
  };
}

/**
 * Posts what has changed since `before` in all the player's servers, and everything in a server
 * that is new to them. An ordinary move changes nothing, and touches no board.
 */
export function postStandings(
  transaction: Transaction,
  { id: userId, save, standings: before }: { id: string; save: Save; standings: Standings },
  guildId: string | null,
  today: number,
): void {
  const joined = guildId !== null && !save.servers.includes(guildId) ? [guildId] : [];
  if (joined.length > 0) {
    save.servers.push(...joined);
    leaveBoards(transaction, userId, boardsOf(save.servers.splice(0, save.servers.length - MOST_SERVERS)));
  }
  const { name, day, scores } = standingsOf(save);
  for (const board of BOARD_NAMES) {
    const score = scores[board];
    if (score === null) continue;
    const isDaily = board === 'daily';
    const changed = score !== before.scores[board] || name !== before.name || (isDaily && day !== before.day);
    for (const server of changed ? save.servers : joined) {
      transaction.amend(boardKey(server, board), (old) =>
        withEntry(old, { userId, name, score }, isDaily ? day : 0, today),
      );
    }
  }
}

export function boardsOf(servers: string[]): Key<Board>[] {
  return servers.flatMap((server) => BOARD_NAMES.map((board) => boardKey(server, board)));
}

export function leaveBoards(transaction: Transaction, userId: string, boards: Key<Board>[]): void {
  for (const key of boards) transaction.amend(key, (old) => withoutUser(old, userId));
}
