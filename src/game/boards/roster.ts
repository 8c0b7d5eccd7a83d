// A server's boards, made from all its members at once.
import { weekOf } from '../calendar.js';
import { type Board, type BoardEntry, boardOf } from './board.js';
import { isPresent, type Mark, type Member, markOf, tidied } from './member.js';
import { type BoardName, type Calendar, periodOf } from './periods.js';

const PODIUM = 3;
const WEEK_TABLE = 5;
const SHOWN_SEASONS = 6;

/** By user id. */
export type Roster = Map<string, Member>;

/** What decides who is on a server's boards, and for which periods. */
export interface BoardRules extends Calendar {
  /** The tags of those whom a manager keeps off. */
  hidden: string[];
}

export function isShown(member: Member, { day, hidden }: BoardRules): boolean {
  return isPresent(member, day) && !hidden.includes(member.tag);
}

export function findTagged(roster: Roster, tag: string): [userId: string, member: Member] | undefined {
  return [...roster].find(([, member]) => member.tag === tag);
}

/** Null if they are not on that board. */
export function entryOf(
  userId: string,
  member: Member | undefined,
  board: BoardName,
  rules: BoardRules,
): BoardEntry | null {
  const mark = member && isShown(member, rules) ? markOf(member, board, periodOf(board, rules)) : undefined;
  return member && mark ? { userId, name: member.name, score: mark[2] } : null;
}

function ranked(members: [string, Member][], find: (member: Member) => Mark | undefined): BoardEntry[] {
  return members
    .flatMap(([userId, member]) => {
      const mark = find(member);
      return mark ? { userId, name: member.name, score: mark[2], at: mark[3] } : [];
    })
    .sort((a, b) => b.score - a.score || a.at - b.at)
    .map(({ userId, name, score }) => ({ userId, name, score }));
}

function notHidden(roster: Roster, { hidden }: BoardRules): [string, Member][] {
  const tags = new Set(hidden);
  return [...roster].filter(([, { tag }]) => !tags.has(tag));
}

/** Gives each season that has ended its winners, and drops its points, so that it ends once. */
export function closeSeasons(roster: Roster, rules: BoardRules): Roster {
  const members = notHidden(roster, rules);
  const marks = members.flatMap(([, member]) => member.marks);
  const ended = marks.flatMap(([board, period]) =>
    board === 'season' && period < rules.season ? period : [],
  );
  const closed = new Map(roster);
  for (const season of new Set(ended)) {
    const podium = ranked(members, (member) => markOf(member, 'season', season)).slice(0, PODIUM);
    for (const [place, { userId, score }] of podium.entries()) {
      const member = closed.get(userId) as Member;
      closed.set(userId, { ...member, wins: [...(member.wins ?? []), [season, score, place]] });
    }
  }
  for (const [userId, member] of closed) closed.set(userId, tidied(member, rules));
  return closed;
}

export function makeBoard(roster: Roster, name: BoardName, rules: BoardRules): Board {
  const members = notHidden(roster, rules);
  const present = members.filter(([, member]) => isPresent(member, rules.day));
  const standings = (period: number): BoardEntry[] =>
    ranked(present, (member) => markOf(member, name, period));
  const board = boardOf(periodOf(name, rules), standings(periodOf(name, rules)));
  const yesterday = rules.day - 1;
  if (name === 'daily') board.past = [{ period: yesterday, entries: standings(yesterday).slice(0, PODIUM) }];
  if (name === 'week') {
    board.past = [{ period: weekOf(yesterday), entries: standings(weekOf(yesterday)).slice(0, WEEK_TABLE) }];
  }
  if (name === 'season') board.past = pastSeasons(members);
  return board;
}

/** Winners keep their places however long they stay away. */
function pastSeasons(members: [string, Member][]): Board['past'] {
  const winners = members.filter(([, { wins }]) => wins);
  const seasons = new Set(winners.flatMap(([, { wins = [] }]) => wins.map(([season]) => season)));
  return [...seasons]
    .sort((a, b) => b - a)
    .slice(0, SHOWN_SEASONS)
    .map((period) => ({
      period,
      entries: ranked(winners, ({ wins }) => {
        const win = wins?.find(([season]) => season === period);
        return win && ['season', ...win];
      }),
    }));
}
