import type { Board } from '../game/boards/board.js';
import type { Member } from '../game/boards/member.js';
import type { BoardName } from '../game/boards/periods.js';
import type { Key } from './key.js';

/** A server's members are spread over this many keys. It is part of the save format. */
export const MEMBER_PAGES = 64;

/** By user id. */
export type MemberPage = Partial<Record<string, Member>>;

export function boardKey(guildId: string, name: BoardName): Key<Board> {
  return `board:${guildId}:${name}`;
}

export function memberPageKey(guildId: string, page: number): Key<MemberPage> {
  return `members:${guildId}:${page}`;
}

/** An id's lowest bits are mostly zero, so it is first divided by a prime. */
export function pageOf(userId: string): number {
  return Number(BigInt(userId) % 1009n) % MEMBER_PAGES;
}
