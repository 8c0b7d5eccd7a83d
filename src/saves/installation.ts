// What is stored once for the whole installation.
import type { Content, Rules } from '../game/content.js';
import type { Key } from './key.js';

export const SECRET_KEY: Key<{ hex: string }> = 'secret';

/** Those who erased their data after trying the daily of `day`, by keyed hash. */
export const ERASED_KEY: Key<{ day: number; hashes: string[] }> = 'erased';

/** All the data that a daily depends on, as it stood at the day's first try. It never changes after that. */
export interface DailyRules
  extends Pick<Content, 'enemies' | 'hero'>,
    Partial<Pick<Content, 'relics' | 'traits'>> {
  rules: Pick<Rules, 'maze' | 'daily'> & Partial<Pick<Rules, 'quest'>>;
}

export function dailyRulesKey(day: number): Key<DailyRules> {
  return `daily:${day}`;
}

/** When one player last challenged another, by a keyed hash of the two. A key holds those that begin alike. */
export function pingsKey(pair: string): Key<[pair: string, at: number][]> {
  return `pings:${pair[0]}`;
}
