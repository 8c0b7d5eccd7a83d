import type { Duel, Terms } from '../game/creatures/duel.js';
import type { DiceState } from '../game/dice.js';
import type { Key } from '../store/transaction.js';
import type { Story } from './story.js';

/** A duel as its players see it. It holds no user id. */
export interface Bout {
  id: string;
  /** Counts the presses that changed it. */
  turn: number;
  terms: Terms;
  duel: Duel;
  /** The heroes' names, by seat. Null for a wild creature. */
  names: [string, string | null];
  /** Set for a wild duel. */
  rung: number | null;
  story: Story;
  /** The lines that say what was won, once it is over. */
  spoils?: string[];
}

/** The users in a duel, by seat. A wild duel has one. */
export type Duelists = [string] | [string, string];

/** A duel that is still being fought. It is removed when it ends. */
export interface LiveBout {
  bout: Bout;
  duelists: Duelists;
  /** By seat, like `duelists`. */
  creatureIds: number[];
  dice: DiceState;
  movedAt: number;
}

/** What a player's finished duels leave behind. */
export interface DuelHistory {
  /** So that its old buttons can still show how it ended. */
  last: Bout;
  rematched: boolean;
  /** The duels of `day`, counted by a keyed hash of the two players. */
  day: number;
  counts: Record<string, number>;
}

export function boutKey(id: string): Key<LiveBout> {
  return `duel:${id}`;
}

export function historyKey(userId: string): Key<DuelHistory> {
  return `duels:${userId}`;
}
