import { isAhead } from '../game/calendar.js';
import type { Key } from './key.js';

export const BOARD_NAMES = ['daily', 'maze', 'duels', 'wild'] as const;
export type BoardName = (typeof BOARD_NAMES)[number];

export const BOARD_SIZE = 100;

/** One server's best, highest first. Whoever got a score first is ahead of those who tie it. */
export interface Board {
  /** The day that the daily board is for; 0 on the others, which never start over. */
  day: number;
  entries: BoardEntry[];
}

export interface BoardEntry {
  userId: string;
  name: string;
  score: number;
}

export function boardKey(guildId: string, name: BoardName): Key<Board> {
  return `board:${guildId}:${name}`;
}

/** Null if the board would stay as it is. `day` is that of the score. */
export function withEntry(
  board: Board | undefined,
  entry: BoardEntry,
  day: number,
  today: number,
): Board | null {
  if (isAhead(day, today) || (board && board.day > day && !isAhead(board.day, today))) return null;
  const entries = board?.day === day ? board.entries : [];
  const old = entries.find(({ userId }) => userId === entry.userId);
  if (old?.score === entry.score) {
    return old.name === entry.name ? null : { day, entries: entries.with(entries.indexOf(old), entry) };
  }
  const others = entries.filter((other) => other !== old);
  const place = others.filter((other) => other.score >= entry.score).length;
  if (place >= BOARD_SIZE) return null;
  return { day, entries: others.toSpliced(place, 0, entry).slice(0, BOARD_SIZE) };
}

/** Null if the user is not on it. */
export function withoutUser(board: Board | undefined, userId: string): Board | null {
  if (!board?.entries.some((entry) => entry.userId === userId)) return null;
  return { ...board, entries: board.entries.filter((entry) => entry.userId !== userId) };
}
