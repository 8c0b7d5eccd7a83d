import { monthOf, weekOf } from '../calendar.js';

export const BOARD_NAMES = ['daily', 'week', 'season', 'boss', 'maze', 'duels', 'wild'] as const;
export type BoardName = (typeof BOARD_NAMES)[number];

/** A season's number is its month times this, plus how often a manager has ended one in that month. */
const SEASONS_A_MONTH = 1000;

/** Where a server's calendar stands. */
export interface Calendar {
  day: number;
  season: number;
}

/** The day, week or season that a board is for. It is 0 for those that never start over. */
export function periodOf(board: BoardName, { day, season }: Calendar): number {
  if (board === 'week' || board === 'boss') return weekOf(day);
  return board === 'daily' ? day : board === 'season' ? season : 0;
}

export function monthOfSeason(season: number): number {
  return Math.floor(season / SEASONS_A_MONTH);
}

/** The season that runs on `day`, in a server whose latest was `latest`. */
export function seasonOn(day: number, latest: number): number {
  return monthOfSeason(latest) === monthOf(day) ? latest : monthOf(day) * SEASONS_A_MONTH;
}

export function nextSeason(season: number): number {
  return monthOfSeason(season + 1) === monthOfSeason(season) ? season + 1 : season;
}
