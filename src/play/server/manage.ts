// What `/server` reads and changes.
import { isPresent, markOf } from '../../game/boards/member.js';
import { BOARD_NAMES, type BoardName, nextSeason, periodOf } from '../../game/boards/periods.js';
import { findTagged, type Roster } from '../../game/boards/roster.js';
import { NEW_SERVER, type ServerChange, type ServerRecord, serverKey } from '../../saves/server.js';
import { cancelCup, removeEntrant } from '../cup/removal.js';
import type { Game, ServerVisit } from '../game.js';
import type { Session } from '../session.js';
import { RepeatError, transact } from '../transact.js';
import { tagger, tagOf } from './members.js';
import { peekServer } from './record.js';
import { peekRoster, type Refreshed, refreshBoards } from './refresh.js';

export const MOST_CHANNELS = 25;
const MOST_HIDDEN = 500;
const KEPT_CHANGES = 8;

/** Null leaves all as it is. */
export type Decide = (server: ServerRecord) => ServerChange | null;

export interface Managed extends Refreshed {
  hasChanged: boolean;
}

function applied(server: ServerRecord, change: ServerChange): ServerRecord {
  switch (change.type) {
    case 'channels':
      return { ...server, channels: change.channels };
    case 'language':
      return { ...server, language: change.language };
    case 'morning':
      return { ...server, morning: change.isOn };
    case 'event':
      return { ...server, event: change.event };
    case 'hide':
      return { ...server, hidden: [...server.hidden, change.tag] };
    case 'show':
      return { ...server, hidden: server.hidden.filter((tag) => tag !== change.tag) };
    case 'season':
      return { ...server, season: nextSeason(server.season) };
    case 'cancel':
      return server;
  }
}

/** The result is filled in by the commit. */
async function amendServer(session: Session, guildId: string, decide: Decide): Promise<Managed> {
  // A damaged record can't take the change, and the manager must hear that.
  await session.transaction.peek(serverKey(guildId));
  const { visit, now } = session;
  const result = (await refreshBoards(session, guildId, (server) => {
    if (server.changes.some(({ id }) => id === visit.id)) throw new RepeatError();
    const change = decide(server);
    result.hasChanged = change !== null;
    session.servers.set(guildId, server);
    if (!change) return server;
    const logged = { ...change, id: visit.id, at: now, by: visit.user.accountName };
    const changed = {
      ...applied(server, change),
      changes: [logged, ...server.changes].slice(0, KEPT_CHANGES),
    };
    session.servers.set(guildId, changed);
    return changed;
  })) as Managed;
  return result;
}

export function changeServer(game: Game, manager: ServerVisit, decide: Decide): Promise<Managed> {
  return manage(game, manager, async () => decide);
}

/** It also takes them out of the cup. */
export function hideTagged(game: Game, manager: ServerVisit, tag: string): Promise<Managed> {
  const canHide = ({ hidden }: ServerRecord): boolean => !hidden.includes(tag) && hidden.length < MOST_HIDDEN;
  return manage(game, manager, async (session) => {
    const tagFor = await tagger(session.transaction, manager.guildId);
    if (canHide(await peekServer(session.transaction, manager.guildId)))
      await removeEntrant(session, manager.guildId, (userId) => tagFor(userId) === tag);
    return (server) => (canHide(server) ? { type: 'hide', tag } : null);
  });
}

export function endCup(game: Game, manager: ServerVisit): Promise<Managed> {
  return manage(game, manager, async (session) => {
    const wasRunning = await cancelCup(session, manager.guildId);
    return () => (wasRunning ? { type: 'cancel' } : null);
  });
}

function manage(
  game: Game,
  manager: ServerVisit,
  prepare: (session: Session) => Promise<Decide>,
): Promise<Managed> {
  return transact(game, manager, async (session) =>
    amendServer(session, manager.guildId, await prepare(session)),
  );
}

export function viewServer(
  game: Game,
  manager: ServerVisit,
): Promise<{ server: ServerRecord; roster: Roster }> {
  return transact(game, manager, async ({ transaction }) => ({
    server: (await transaction.peek(serverKey(manager.guildId))) ?? NEW_SERVER,
    roster: await peekRoster(transaction, manager.guildId),
  }));
}

export function memberTag(game: Game, manager: ServerVisit, userId: string): Promise<string> {
  return transact(game, manager, ({ transaction }) => tagOf(transaction, manager.guildId, userId));
}

export interface MemberReport {
  userId: string;
  name: string;
  seen: number;
  status: 'shown' | 'hidden' | 'absent';
  scores: [BoardName, number][];
  /** Latest first. One who has erased their data has no id or name. */
  rivals: { userId?: string; name?: string; day: number; change: number }[];
}

/** Null if they have not played here. */
export function reportMember(game: Game, manager: ServerVisit, tag: string): Promise<MemberReport | null> {
  return transact(game, manager, async ({ transaction }) => {
    const server = await peekServer(transaction, manager.guildId);
    const roster = await peekRoster(transaction, manager.guildId);
    const [userId, member] = findTagged(roster, tag) ?? [];
    if (!userId || !member) return null;
    return {
      userId,
      name: member.name,
      seen: member.seen,
      status: server.hidden.includes(tag) ? 'hidden' : isPresent(member, server.day) ? 'shown' : 'absent',
      scores: BOARD_NAMES.flatMap((board): MemberReport['scores'] => {
        const mark = markOf(member, board, periodOf(board, server));
        return mark ? [[board, mark[2]]] : [];
      }),
      rivals: (member.rivals ?? []).toReversed().map(([rivalTag, day, change]) => {
        const [rivalId, rival] = findTagged(roster, rivalTag) ?? [];
        return { userId: rivalId, name: rival?.name, day, change };
      }),
    };
  });
}
