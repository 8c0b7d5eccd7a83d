import { type Floor, ROOMS, rowOf, SIDE, seenAt } from '../game/maze/map.js';
import type { Run } from '../game/maze/run.js';

const ROWS = Array.from({ length: SIDE }, (_, row) => ROOMS.filter((room) => rowOf(room) === row));

/** What the player has seen of a floor, row by row from the north. */
export function seenRows(floor: Floor): ReturnType<typeof seenAt>[][] {
  return ROWS.map((row) => row.map((room) => seenAt(floor, room)));
}

export function textMap(floor: Floor): string[] {
  return seenRows(floor).map((row) => row.join(' '));
}

export function heroSummary(name: string, { hero, map }: Run): string {
  return `${name}, HP ${hero.hp}/${hero.maxHp}, level ${hero.level}, map ${map}`;
}

/** How a run stood when it ended, for the log. */
export function runRecap(name: string, run: Run): string[] {
  return [`The run ends with a score of ${run.score}.`, heroSummary(name, run), ...textMap(run.floor)];
}
