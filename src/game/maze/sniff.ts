import type { Power, Rules } from '../content.js';
import { fire } from '../effects.js';
import { type Direction, doorsOf, type Floor, stepsBetween } from './map.js';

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

/** The one or two directions that lead nearer to the finish. Null unless one of the powers is a compass. */
export function wayToFinish({ rooms, position }: Floor, powers: readonly Power[]): Direction[] | null {
  if (fire(powers, { type: 'sniff' }).length === 0) return null;
  return waysTowards(position, rooms.indexOf('f'));
}

export function waysTowards(from: number, to: number): Direction[] {
  return doorsOf(from)
    .filter(({ room }) => stepsBetween(room, to) < stepsBetween(from, to))
    .map(({ direction }) => direction);
}
