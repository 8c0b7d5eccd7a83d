// How a player's own records reach the servers that they play in.
import { type Member, markOf, withMark, withMore } from '../../game/boards/member.js';
import { BOARD_NAMES, type BoardName, type Calendar } from '../../game/boards/periods.js';
import { dayOf, isAhead } from '../../game/calendar.js';
import type { Rules } from '../../game/content.js';
import type { Save } from '../../saves/save.js';
import { changeMember, leaveServer, type Moment, tagOf } from './members.js';

/** Bounds what one new record writes. Playing in a further server leaves the oldest one's boards. */
const MOST_SERVERS = 25;

const RECORD_BOARDS = ['maze', 'duels', 'wild'] as const;

/** What the boards show of a player. A null score keeps them off that board. */
export interface Standings extends Record<(typeof RECORD_BOARDS)[number], number | null> {
  name: string;
  daily: Save['records']['daily'];
}

export function standingsOf({ name, records }: Save): Standings {
  const { daily, bestScore, rating, rung } = records;
  return { name, daily, maze: bestScore || null, duels: rating, wild: rung || null };
}

export function hasVisited({ visited }: Save, guildId: string, today: number): boolean {
  return visited?.day === today && visited.servers.includes(guildId);
}

/**
 * Posts new scores in all the player's servers. Their name and their presence go only to `guildId`, where
 * they are playing, at their first action there each day. An ordinary move posts nothing.
 */
export async function postStandings(
  moment: Moment,
  { id: userId, save, standings: before }: { id: string; save: Save; standings: Standings },
  guildId: string | null,
  rules: Rules,
): Promise<void> {
  const today = dayOf(moment.now);
  const now = standingsOf(save);
  const changed: BoardName[] = RECORD_BOARDS.filter((board) => now[board] !== before[board]);
  if (now.daily !== before.daily) changed.push('daily', 'week', 'season');
  // A save of format 1 has yet to bring its scores to the members of its servers.
  const visits = save.visited ? [] : [...save.servers];
  if (save.visited?.day !== today || now.name !== before.name) save.visited = { day: today, servers: [] };
  if (guildId !== null && !hasVisited(save, guildId, today)) {
    visits.push(guildId);
    save.servers = [...save.servers.filter((server) => server !== guildId), guildId];
    for (const left of save.servers.splice(0, save.servers.length - MOST_SERVERS))
      leaveServer(moment, left, userId);
    const servers = [...save.visited.servers, guildId].filter((server) => save.servers.includes(server));
    save.visited = { day: today, servers };
  }
  if (visits.length === 0 && changed.length === 0) return;

  const at = Math.floor(moment.now / 1000);
  for (const server of save.servers) {
    if (visits.includes(server)) {
      const arrival = { name: now.name, seen: today, tag: await tagOf(moment.transaction, server, userId) };
      changeMember(moment, server, userId, BOARD_NAMES, (member, calendar) =>
        withStandings({ marks: [], ...member, ...arrival }, now, calendar, at, rules),
      );
    } else if (changed.length > 0) {
      const posted = (member: Member | undefined, calendar: Calendar): Member | undefined =>
        member && withStandings(member, now, calendar, at, rules, changed);
      changeMember(moment, server, userId, changed, posted);
    }
  }
}

function withStandings(
  before: Member,
  standings: Standings,
  { day: today, season }: Calendar,
  at: number,
  rules: Rules,
  boards: readonly BoardName[] = BOARD_NAMES,
): Member {
  let member = before;
  for (const board of RECORD_BOARDS) {
    const score = standings[board];
    if (score !== null && boards.includes(board)) member = withMark(member, [board, 0, score, at]);
  }
  const { daily } = standings;
  const isRecent = daily && daily.day >= today - 1 && !isAhead(daily.day, today);
  if (!isRecent || !boards.includes('daily') || markOf(member, 'daily', daily.day)) return member;
  const points = Math.ceil(daily.score / rules.season.dailyScoreAPoint);
  return withMore(withMark(member, ['daily', daily.day, daily.score, at]), ['season', season, points, at]);
}
