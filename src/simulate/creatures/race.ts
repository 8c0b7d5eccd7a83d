import { CRITICAL_PERCENT, HIT_PERCENT, hitDamage } from '../../game/creatures/attack.js';
import type { CuteCreature } from '../../game/creatures/creature.js';

export const HIT = HIT_PERCENT / 100;
export const CRITICAL = CRITICAL_PERCENT / 100;
export const MISS = 1 - HIT - CRITICAL;

/** The chance that the mover wins by attacks alone, given the hits that it needs and that its rival needs. */
export type Race = (hits: number, rivalHits: number) => number;

/** For up to `mostHits` on each side. A critical hit counts as two. */
export function solveRace(mostHits: number): Race {
  const width = mostHits + 1;
  const table = new Float64Array(width * width);
  const race: Race = (hits, rivalHits) => (rivalHits <= 0 ? 0 : (table[hits * width + rivalHits] as number));
  const byLanding = (hits: number, rivalHits: number): number =>
    HIT * (1 - race(rivalHits, hits - 1)) + CRITICAL * (1 - race(rivalHits, hits - 2));
  for (let more = 1; more <= mostHits; more++) {
    for (let fewer = 1; fewer <= more; fewer++) {
      // A miss hands the same race to the other side, so the two chances are solved together.
      const [mine, theirs] = [byLanding(more, fewer), byLanding(fewer, more)];
      table[more * width + fewer] = (mine + MISS * (1 - theirs - MISS)) / (1 - MISS * MISS);
      table[fewer * width + more] = (theirs + MISS * (1 - mine - MISS)) / (1 - MISS * MISS);
    }
  }
  return race;
}

/** The first one's chance over both tosses. */
export function chanceByAttacks([own, rival]: [CuteCreature, CuteCreature], race: Race): number {
  const hits = Math.ceil(rival.hp / hitDamage(own.attack, rival.defence));
  const rivalHits = Math.ceil(own.hp / hitDamage(rival.attack, own.defence));
  return (race(hits, rivalHits) + 1 - race(rivalHits, hits)) / 2;
}
