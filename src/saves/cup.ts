import type { Cup } from '../game/cup/cup-state.js';
import type { DiceState } from '../game/dice.js';
import type { DuelRecord } from './duel.js';
import type { Key } from './key.js';

/** A server's latest cup, running or over. */
export interface StoredCup {
  id: string;
  cup: Cup;
  /** Only the first cup that is played on a day gives season points, or three friends could farm them. */
  givesPoints: boolean;
  /** The day on which the latest such cup began. */
  pointsDay?: number;
  /** The winners of this cup and of earlier ones who have yet to collect, once for each title. */
  owed: string[];
}

/** A match that is being played. It has its own key, so that matches don't wait for each other. */
export interface CupMatch {
  record: DuelRecord;
  duelists: [string, string];
  /** Its round, from 0, and how many the cup has. */
  round: number;
  rounds: number;
  deadline: number;
  dice: DiceState;
  movedAt: number;
}

export function cupKey(guildId: string): Key<StoredCup> {
  return `cup:${guildId}`;
}

export function matchKey(duelId: string): Key<CupMatch> {
  return `match:${duelId}`;
}
