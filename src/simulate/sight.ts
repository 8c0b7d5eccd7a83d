import type { Rules } from '../game/content.js';
import type { Dice } from '../game/dice.js';
import type { Enemy } from '../game/maze/enemy.js';
import { ROOMS, seenAt } from '../game/maze/map.js';
import type { Hero, Move, Run } from '../game/maze/run.js';
import { type Scent, sniff } from '../game/maze/sniff.js';

/** What a scene shows. A strategy is handed this, and never the run with its hidden rooms. */
export interface Sight {
  hero: Hero;
  enemy: Enemy | null;
  position: number;
  /** The text map: `x` for a room that has not been visited. */
  rooms: ReturnType<typeof seenAt>[];
  /** Null for a strategy that plays without hints. */
  scent: Scent | null;
  /** Moves left; endless in the maze. */
  torch: number;
}

/** One life's choices. It may remember what it has seen. Its dice are its own, not the dungeon's. */
export type Strategy = (dice: Dice) => (sight: Sight) => Move;

export function sightOf({ hero, enemy, floor }: Run, torch: number, rules: Rules): Sight {
  const rooms = ROOMS.map((room) => seenAt(floor, room));
  return { hero, enemy, position: floor.position, rooms, scent: sniff(floor, rules), torch };
}

export function withoutHints(strategy: Strategy): Strategy {
  return (dice) => {
    const choose = strategy(dice);
    return (sight) => choose({ ...sight, scent: null });
  };
}
