import type { BoardEntry } from '../../game/boards/board.js';
import { monthOfSeason } from '../../game/boards/periods.js';
import { dayOf, isDoneToday, monthOf, weekOf } from '../../game/calendar.js';
import { runningEvent, type ServerEvent } from '../../game/server-event.js';
import { boardKey } from '../../saves/board.js';
import { NEW_SERVER, type ServerRecord, serverKey } from '../../saves/server.js';
import { ifUnreadable } from '../../store/format.js';
import { type BossCard, bossCard } from '../boss/card.js';
import type { Game, Visit } from '../game.js';
import type { Session } from '../session.js';
import { transact } from '../transact.js';

export interface Morning {
  /** Yesterday's daily. */
  podium: BoardEntry[];
  week: { isOver: boolean; entries: BoardEntry[] };
  /** Of a month that has ended since the last post. */
  season: { month: number; entries: BoardEntry[] } | null;
  /** Once someone has struck a boss this week. */
  boss: BossCard | null;
  event: ServerEvent | null;
}

export function isMorningDue({ morning, morningDay }: ServerRecord, now: number): boolean {
  return morning && !isDoneToday(morningDay, dayOf(now));
}

/** Null unless this is the day's first claim in the server, in any process, and there is something to tell. */
export async function claimMorning(game: Game, visit: Visit, guildId: string): Promise<Morning | null> {
  const claim = await transact(game, visit, async (session) => {
    const made = { news: await newsOf(session, guildId), isFirst: false };
    session.transaction.amend(serverKey(guildId), (stored) => {
      made.isFirst = stored !== undefined && isMorningDue(stored, session.now);
      // A damaged record takes no change, so this process at least stops asking.
      const server = { ...(stored ?? game.server ?? NEW_SERVER), morningDay: dayOf(session.now) };
      session.servers.set(guildId, stored && !made.isFirst ? stored : server);
      return made.isFirst ? server : null;
    });
    return made;
  });
  const { podium, week, season, boss, event } = claim.news;
  const hasNews = podium.length > 0 || week.entries.length > 0 || (season ?? boss ?? event) !== null;
  return claim.isFirst && hasNews ? claim.news : null;
}

async function newsOf(session: Session, guildId: string): Promise<Morning> {
  const { transaction, now, game } = session;
  const card = await bossCard(session, guildId).catch(ifUnreadable(null));
  const keys = (['daily', 'week', 'season'] as const).map((name) => boardKey(guildId, name));
  await transaction.fetch(keys);
  const boards = await Promise.all(keys.map((key) => transaction.peek(key).catch(ifUnreadable(undefined))));
  const [daily, week, season] = boards.map((board) => board?.past?.[0]);
  const today = dayOf(now);
  const month = season ? monthOfSeason(season.period) : -1;
  const isNews = month < monthOf(today) && month >= monthOf(game.server?.morningDay ?? today);
  return {
    podium: scoring(daily?.entries),
    week: { isOver: week?.period !== weekOf(today), entries: scoring(week?.entries) },
    season: season && isNews ? { month, entries: season.entries } : null,
    boss: card && (card.felled > 0 || card.boss.hp < card.boss.maxHp) ? card : null,
    event: runningEvent(game.server?.event, now),
  };
}

/** A try that scored nothing is no news. */
function scoring(entries: BoardEntry[] = []): BoardEntry[] {
  return entries.filter(({ score }) => score > 0);
}
