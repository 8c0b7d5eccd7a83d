import { BOARD_NAMES, type Board, type BoardName, boardKey, withEntry, withoutUser } from '../saves/board.js';
import type { Save } from '../saves/save.js';
import { UnreadableError } from '../store/errors.js';
import type { Key, Transaction } from '../store/transaction.js';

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
export async function postStandings(
  transaction: Transaction,
  userId: string,
  save: Save,
  before: Standings,
  guildId: string | null,
): Promise<void> {
  const joined = guildId !== null && !save.servers.includes(guildId) ? [guildId] : [];
  if (joined.length > 0) {
    save.servers.push(...joined);
    await leaveBoards(transaction, userId, save.servers.splice(0, save.servers.length - MOST_SERVERS));
  }
  const { name, day, scores } = standingsOf(save);
  for (const board of BOARD_NAMES) {
    const score = scores[board];
    if (score === null) continue;
    const isDaily = board === 'daily';
    const changed = score !== before.scores[board] || name !== before.name || (isDaily && day !== before.day);
    const keys = (changed ? save.servers : joined).map((server) => boardKey(server, board));
    if (keys.length === 0) continue;
    await revise(transaction, keys, (old) => withEntry(old, { userId, name, score }, isDaily ? day : 0));
  }
}

export async function leaveBoards(
  transaction: Transaction,
  userId: string,
  servers: string[],
): Promise<void> {
  const keys = servers.flatMap((server) => BOARD_NAMES.map((board) => boardKey(server, board)));
  await revise(transaction, keys, (old) => withoutUser(old, userId));
}

async function revise(
  transaction: Transaction,
  keys: Key<Board>[],
  change: (old: Board | undefined) => Board | null,
): Promise<void> {
  await transaction.fetch(keys);
  for (const key of keys) {
    try {
      const board = change(await transaction.read(key));
      if (board) transaction.write(key, board);
    } catch (error) {
      // A board that can't be read is left alone, and reported by /top. It must not stop a whole server's play.
      if (!(error instanceof UnreadableError)) throw error;
    }
  }
}
