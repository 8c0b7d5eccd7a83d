import type { Key, Transaction } from '../store/transaction.js';

/** The part of a log that the save holds. Full pages are written once, so a long log slows no move. */
export interface LogHead {
  /** How many pages have ever been written. */
  pages: number;
  /** The lines that don't fill a page yet. */
  tail: string[];
}

export const KEPT_LINES = 10_000;
const PAGE_LINES = 25;
const KEPT_PAGES = KEPT_LINES / PAGE_LINES;

/** The length of the `YYYY-MM-DD HH:MM:SS ` in front of each line. */
export const STAMP_LENGTH = 20;

function pageKey(userId: string, page: number): Key<string[]> {
  return `log:${userId}:${page}`;
}

function firstKept(head: LogHead): number {
  return Math.max(0, head.pages - KEPT_PAGES);
}

function pageKeys(userId: string, from: number, to: number): Key<string[]>[] {
  return Array.from({ length: to - from }, (_, index) => pageKey(userId, from + index));
}

export function keptPageKeys(userId: string, head: LogHead): Key<string[]>[] {
  return pageKeys(userId, firstKept(head), head.pages);
}

/** Changes `head`, which the caller saves. */
export async function appendLog(
  transaction: Transaction,
  userId: string,
  head: LogHead,
  lines: string[],
  now: number,
): Promise<void> {
  const stamp = new Date(now)
    .toISOString()
    .slice(0, STAMP_LENGTH - 1)
    .replace('T', ' ');
  const oldest = firstKept(head);
  for (const line of lines) {
    if (head.tail.push(`${stamp} ${line}`) < PAGE_LINES) continue;
    transaction.write(pageKey(userId, head.pages++), head.tail);
    head.tail = [];
  }
  if (firstKept(head) > oldest) await transaction.remove(pageKeys(userId, oldest, firstKept(head)));
}

/** Oldest line first. */
export async function readLog(transaction: Transaction, userId: string, head: LogHead): Promise<string[]> {
  const pages = await transaction.readMany(keptPageKeys(userId, head));
  return [...pages.flatMap((page) => page ?? []), ...head.tail].slice(-KEPT_LINES);
}
