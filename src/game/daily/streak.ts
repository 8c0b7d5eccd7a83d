import type { Rules } from '../content.js';
import { extendStreak, type Streak } from '../rewards.js';
import type { DailyTry } from './try.js';

/** The streak after a try has ended, and whether that day earns a lucky egg. */
export function countDay(
  before: Streak | null,
  { day, result }: DailyTry,
  rules: Rules,
): { streak: Streak | null; egg: boolean } {
  // Releases before quests counted a day as its try began, so it may have been counted already.
  if (result?.ending === 'quit' || before?.day === day) return { streak: before, egg: false };
  const streak = extendStreak(before, day);
  return { streak, egg: streak.days % rules.daily.eggEveryDays === 0 };
}

/** The days in a row that are counted, as a try of `day` stands: 0 once a day has been missed. */
export function streakOn(streak: Streak | null, day: number): number {
  return streak && streak.day >= day - 1 ? streak.days : 0;
}
