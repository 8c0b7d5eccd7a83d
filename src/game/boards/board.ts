/** The most that `/top` lists. */
export const SHOWN_ENTRIES = 10;
/** More are kept than shown, so that a few can drop off before the board must be made again. */
export const KEPT_ENTRIES = 40;

export interface BoardEntry {
  userId: string;
  name: string;
  score: number;
}

/** One server's best, highest first. Whoever got a score first is listed before those who tie it. */
export interface Board {
  /** The day, week or season that it is for. */
  day: number;
  entries: BoardEntry[];
  /** How many hold each score, listed or not, as score, count, score, count, highest first. Absent in format 1. */
  counts?: number[];
  /** Earlier podiums, latest first. */
  past?: { period: number; entries: BoardEntry[] }[];
}

/** `entries` are everyone's, in order. */
export function boardOf(period: number, entries: BoardEntry[]): Board {
  const counts = new Map<number, number>();
  for (const { score } of entries) counts.set(score, 1 + (counts.get(score) ?? 0));
  return { day: period, entries: entries.slice(0, KEPT_ENTRIES), counts: [...counts].flat() };
}

/** How many are on the board with more than `score`. */
export function countAbove({ counts = [] }: Board, score = Number.NEGATIVE_INFINITY): number {
  let above = 0;
  for (let at = 0; at < counts.length && (counts[at] as number) > score; at += 2)
    above += counts[at + 1] as number;
  return above;
}

/** Those who tie share a rank. */
export function rankOf(board: Board, score: number): number {
  return 1 + countAbove(board, score);
}

/** Whether so many have dropped off the list that it no longer holds all who should be shown. */
export function isShort(board: Board): boolean {
  return board.entries.length < SHOWN_ENTRIES && board.entries.length < countAbove(board);
}

/** One player's entry changes from `before` to `after`. Null means that they are not on the board. */
export function withChange(board: Board, before: BoardEntry | null, after: BoardEntry | null): Board {
  if (before?.score === after?.score)
    return after && before?.name !== after.name ? renamed(board, after) : board;
  const { userId } = (before ?? after) as BoardEntry;
  const entries = board.entries.filter((entry) => entry.userId !== userId);
  const without = { ...board, entries, counts: before ? counted(board, before.score, -1) : board.counts };
  if (!after) return without;
  const place = entries.filter(({ score }) => score >= after.score).length;
  // Past the end of the list, someone who is not on it may come first.
  const isListed = place < entries.length || entries.length === countAbove(without);
  return {
    ...without,
    entries: isListed ? entries.toSpliced(place, 0, after).slice(0, KEPT_ENTRIES) : entries,
    counts: counted(without, after.score, 1),
  };
}

function counted({ counts = [] }: Board, score: number, change: 1 | -1): number[] {
  let at = 0;
  while (at < counts.length && (counts[at] as number) > score) at += 2;
  const isKnown = counts[at] === score;
  const count = (isKnown ? (counts[at + 1] as number) : 0) + change;
  return counts.toSpliced(at, isKnown ? 2 : 0, ...(count > 0 ? [score, count] : []));
}

/** In the list and on past podiums. */
export function renamed(board: Board, { userId, name }: Omit<BoardEntry, 'score'>): Board {
  return everyList(board, userId, (entry) => [{ ...entry, name }]);
}

/** Takes a user out of the list and the past podiums, but not out of the counts. */
export function unlisted(board: Board, userId: string): Board {
  return everyList(board, userId, () => []);
}

function everyList(board: Board, userId: string, change: (entry: BoardEntry) => BoardEntry[]): Board {
  const isTheirs = (entry: BoardEntry): boolean => entry.userId === userId;
  if (![board, ...(board.past ?? [])].some(({ entries }) => entries.some(isTheirs))) return board;
  const changed = (entries: BoardEntry[]): BoardEntry[] =>
    entries.flatMap((entry) => (isTheirs(entry) ? change(entry) : entry));
  const past = board.past?.map(({ period, entries }) => ({ period, entries: changed(entries) }));
  return { ...board, entries: changed(board.entries), past };
}
