import type { Rules } from '../content.js';
import { doorsOf, type Floor, stepsBetween } from './map.js';

export interface Scent {
  /** In the neighbouring rooms. A visited room never holds one. */
  monsters: number;
  finishNear: boolean;
}

/** The active creature's hints. Every creature has the same nose. */
export function sniff(floor: Floor, rules: Rules): Scent {
  return {
    monsters: doorsOf(floor.position).filter((door) => floor.rooms[door.room] === 'm').length,
    finishNear: stepsBetween(floor.position, floor.rooms.indexOf('f')) <= rules.maze.sniffSteps,
  };
}
