// One member's changes: their page is rewritten, and each board that shows them is mended to match.
import { boardOf, renamed, unlisted, withChange } from '../../game/boards/board.js';
import { type Member, withMore } from '../../game/boards/member.js';
import { BOARD_NAMES, type BoardName, type Calendar, periodOf, seasonOn } from '../../game/boards/periods.js';
import { entryOf } from '../../game/boards/roster.js';
import { dayOf } from '../../game/calendar.js';
import { boardKey, memberPageKey, pageOf } from '../../saves/board.js';
import { NEW_SERVER, serverKey } from '../../saves/server.js';
import type { Transaction } from '../../store/transaction.js';
import type { Game } from '../game.js';
import { fingerprinter } from '../secret.js';

/** A transaction, and the time of its action. */
export interface Moment {
  transaction: Transaction;
  now: number;
}

/** Gives users' tags in one server, where nothing can be awaited. */
export async function tagger(transaction: Transaction, guildId: string): Promise<(userId: string) => string> {
  const hash = await fingerprinter(transaction);
  return (userId) => hash('member', guildId, userId);
}

export async function tagOf(transaction: Transaction, guildId: string, userId: string): Promise<string> {
  return (await tagger(transaction, guildId))(userId);
}

/** Tells whether a manager has hidden a user. It reads nothing in a server that has hidden nobody. */
export async function hiddenTest(
  { transaction, game }: Moment & { game: Pick<Game, 'server'> },
  guildId: string,
): Promise<(userId: string) => boolean> {
  const hidden = game.server?.hidden ?? [];
  if (hidden.length === 0) return () => false;
  const tagFor = await tagger(transaction, guildId);
  return (userId) => hidden.includes(tagFor(userId));
}

/** `boards` are those that `change` may touch. Undefined, before or after, is someone whom the server doesn't know. */
export function changeMember(
  { transaction, now }: Moment,
  guildId: string,
  userId: string,
  boards: readonly BoardName[],
  change: (member: Member | undefined, calendar: Calendar) => Member | undefined,
): void {
  const pageKey = memberPageKey(guildId, pageOf(userId));
  const keys = [serverKey(guildId), pageKey, ...boards.map((name) => boardKey(guildId, name))];
  transaction.amendAll(keys, (shared) => {
    const server = shared.get(serverKey(guildId)) ?? NEW_SERVER;
    const page = shared.get(pageKey) ?? {};
    const before = page[userId];
    const after = change(before, { day: dayOf(now), season: seasonOn(dayOf(now), server.season) });
    if (after !== before) shared.set(pageKey, { ...page, [userId]: after });
    for (const name of boards) {
      const [from = null, to = null] = [before, after].map((member) => entryOf(userId, member, name, server));
      if (after && from?.score === to?.score && (before?.name ?? after.name) === after.name) continue;
      const stored = shared.get(boardKey(guildId, name));
      let board = stored ?? boardOf(periodOf(name, server), []);
      // Until the server's first day with members, a board is of format 1, and is only kept free of leavers.
      if (server.day > 0 && board.counts) board = withChange(board, from, to);
      board = after ? renamed(board, { userId, name: after.name }) : unlisted(board, userId);
      if (stored ? board !== stored : board.entries.length > 0) shared.set(boardKey(guildId, name), board);
    }
  });
}

/** Adds to a member's damage to this week's bosses, or to their points for the season. `gain` is asked at the commit. */
export function creditMember(
  moment: Moment,
  guildId: string,
  userId: string,
  board: 'boss' | 'season',
  gain: () => number,
): void {
  const at = Math.floor(moment.now / 1000);
  changeMember(
    moment,
    guildId,
    userId,
    [board],
    (member, calendar) => member && withMore(member, [board, periodOf(board, calendar), gain(), at]),
  );
}

export function leaveServer(moment: Moment, guildId: string, userId: string): void {
  changeMember(moment, guildId, userId, BOARD_NAMES, () => undefined);
}
