import type { BoardEntry } from '../../game/boards/board.js';
import { monthOfSeason } from '../../game/boards/periods.js';
import { dayOf, isDoneToday, monthOf, weekOf } from '../../game/calendar.js';
import { runningEvent, type ServerEvent } from '../../game/server-event.js';
import { boardKey } from '../../saves/board.js';
import { type ServerRecord, serverKey } from '../../saves/server.js';
import { ifUnreadable } from '../../store/format.js';
import type { Game, Visit } from '../game.js';
import type { Session } from '../session.js';
import { transact } from '../transact.js';
import { rememberServer } from './record.js';

export interface Morning {
  /** Yesterday's daily. */
  podium: BoardEntry[];
  week: { isOver: boolean; entries: BoardEntry[] };
  /** Of a month that has ended since the last post. */
  season: { month: number; entries: BoardEntry[] } | null;
  event: ServerEvent | null;
}

export function isMorningDue({ morning, morningDay }: ServerRecord, now: number): boolean {
  return morning && !isDoneToday(morningDay, dayOf(now));
}

/** Null unless this is the day's first claim in the server, in any process, and there is something to tell. */
export async function claimMorning(game: Game, visit: Visit, guildId: string): Promise<Morning | null> {
  const claim = await transact(game, visit, async (session) => {
    const made = { news: await newsOf(session, guildId), isFirst: false, server: game.server };
    session.transaction.amend(serverKey(guildId), (server) => {
      made.isFirst = server !== undefined && isMorningDue(server, session.now);
      const known = server ?? game.server;
      made.server = known && { ...known, morningDay: known.morning ? dayOf(session.now) : known.morningDay };
      return made.isFirst ? (made.server as ServerRecord) : null;
    });
    return made;
  });
  if (claim.server) rememberServer(game, guildId, claim.server);
  const { podium, week, season, event } = claim.news;
  const hasNews = podium.length > 0 || week.entries.length > 0 || season !== null || event !== null;
  return claim.isFirst && hasNews ? claim.news : null;
}

async function newsOf({ transaction, now, game }: Session, guildId: string): Promise<Morning> {
  const keys = (['daily', 'week', 'season'] as const).map((name) => boardKey(guildId, name));
  await transaction.fetch(keys);
  const boards = await Promise.all(keys.map((key) => transaction.peek(key).catch(ifUnreadable(undefined))));
  const [daily, week, season] = boards.map((board) => board?.past?.[0]);
  const today = dayOf(now);
  const month = season ? monthOfSeason(season.period) : -1;
  const isNews = month < monthOf(today) && month >= monthOf(game.server?.morningDay ?? today);
  return {
    podium: daily?.entries ?? [],
    week: { isOver: week?.period !== weekOf(today), entries: week?.entries ?? [] },
    season: season && isNews ? { month, entries: season.entries } : null,
    event: runningEvent(game.server?.event, now),
  };
}
