// Makes all of a server's boards again from its members. That happens once a day, and when a manager acts.
import type { Board } from '../../game/boards/board.js';
import { type Member, markOf, withMark } from '../../game/boards/member.js';
import { BOARD_NAMES, type BoardName, seasonOn } from '../../game/boards/periods.js';
import { closeSeasons, makeBoard, type Roster } from '../../game/boards/roster.js';
import { dayOf, isDoneToday } from '../../game/calendar.js';
import { boardKey, MEMBER_PAGES, type MemberPage, memberPageKey, pageOf } from '../../saves/board.js';
import type { Key } from '../../saves/key.js';
import { NEW_SERVER, type ServerRecord, serverKey } from '../../saves/server.js';
import type { Shared } from '../../store/amendments.js';
import { ifUnreadable } from '../../store/format.js';
import type { Transaction } from '../../store/transaction.js';
import { type Moment, tagger } from './members.js';

export interface Refreshed {
  server: ServerRecord;
  roster: Roster;
  boards: Record<BoardName, Board>;
}

function pageKeysOf(guildId: string): Key<MemberPage>[] {
  return Array.from({ length: MEMBER_PAGES }, (_, page) => memberPageKey(guildId, page));
}

function rosterOf(pages: (MemberPage | undefined)[]): Roster {
  const entries = pages.flatMap((page) => Object.entries(page ?? {}));
  return new Map(entries.filter((entry): entry is [string, Member] => entry[1] !== undefined));
}

/** Without those on a damaged page. */
export async function peekRoster(transaction: Transaction, guildId: string): Promise<Roster> {
  const keys = pageKeysOf(guildId);
  await transaction.fetch(keys);
  return rosterOf(await Promise.all(keys.map((key) => transaction.peek(key).catch(ifUnreadable(undefined)))));
}

/** The result is filled in by the commit. `change` is made to the server's record first. */
export async function refreshBoards(
  { transaction, now }: Moment,
  guildId: string,
  change = (server: ServerRecord): ServerRecord => server,
): Promise<Refreshed> {
  const tagFor = await tagger(transaction, guildId);
  const pageKeys = pageKeysOf(guildId);
  const keys = [serverKey(guildId), ...pageKeys, ...BOARD_NAMES.map((name) => boardKey(guildId, name))];
  const result = {} as Refreshed;
  transaction.amendAll(keys, (shared) => {
    const stored = shared.get(serverKey(guildId)) ?? NEW_SERVER;
    // Another process's clock may have passed midnight already, and its day stands.
    const day = isDoneToday(stored.day, dayOf(now)) ? stored.day : dayOf(now);
    const server = change({ ...stored, day, season: seasonOn(day, stored.season) });
    shared.set(serverKey(guildId), server);

    const before = rosterOf(pageKeys.map((key) => shared.get(key)));
    const joined = withFormatOne(before, shared, guildId, day, tagFor);
    const roster = closeSeasons(joined, server);
    const pages = new Map<number, MemberPage>();
    for (const [userId, member] of roster) {
      if (member === before.get(userId)) continue;
      const page = pageOf(userId);
      if (!pages.has(page)) pages.set(page, { ...shared.get(memberPageKey(guildId, page)) });
      (pages.get(page) as MemberPage)[userId] = member;
    }
    for (const [page, members] of pages) shared.set(memberPageKey(guildId, page), members);

    const boards = BOARD_NAMES.map((name) => [name, makeBoard(roster, name, server)] as const);
    for (const [name, board] of boards) {
      const isEmpty = [board, ...(board.past ?? [])].every(({ entries }) => entries.length === 0);
      if (!isEmpty || shared.get(boardKey(guildId, name))) shared.set(boardKey(guildId, name), board);
    }
    Object.assign(result, { server, roster, boards: Object.fromEntries(boards) });
  });
  return result;
}

/** Format 1 kept boards and no members. Those who are on one become members, as if they had played today. */
function withFormatOne(
  before: Roster,
  shared: Shared,
  guildId: string,
  today: number,
  tagFor: (userId: string) => string,
): Roster {
  const roster = new Map(before);
  for (const board of BOARD_NAMES) {
    const { counts, entries = [], day = 0 } = shared.get(boardKey(guildId, board)) ?? {};
    for (const [place, { userId, name, score }] of counts ? [] : entries.entries()) {
      const member = roster.get(userId) ?? { name, tag: tagFor(userId), seen: today, marks: [] };
      if (!markOf(member, board, day)) roster.set(userId, withMark(member, [board, day, score, place]));
    }
  }
  return roster;
}
