import type { Rules } from './content.js';
import { type CuteCreature, gainExp } from './creatures/creature.js';
import type { Step } from './step.js';

export type RewardEvent =
  | { type: 'gained-exp'; species: string; exp: number }
  | { type: 'levelled'; species: string; level: number }
  | { type: 'found-egg'; source: EggSource };

export type EggSource = 'kill' | 'lair' | 'daily' | 'wild';

/** Gives a creature experience, with an event for each level that it brings. */
export function train<T extends CuteCreature>(creature: T, exp: number): Step<T, RewardEvent> {
  const state = gainExp(creature, exp);
  const { species } = creature;
  const events: RewardEvent[] = [{ type: 'gained-exp', species, exp }];
  for (let level = creature.level + 1; level <= state.level; level++) {
    events.push({ type: 'levelled', species, level });
  }
  return { state, events };
}

/** How many more enemies a player who has slain so many must slay for an egg: 1 or more. */
export function killsToEgg(slain: number, { eggs }: Rules): number {
  if (slain < eggs.firstKill) return eggs.firstKill - slain;
  return eggs.everyKills - ((slain - eggs.firstKill) % eggs.everyKills);
}

export function rungGivesEgg(rung: number, rules: Rules): boolean {
  return rung % rules.wild.eggEveryRungs === 0;
}

/** Days of the daily dungeon in a row, up to `day`. */
export interface Streak {
  day: number;
  days: number;
}

export function extendStreak(streak: Streak | null, today: number): Streak {
  return { day: today, days: streak?.day === today - 1 ? streak.days + 1 : 1 };
}
