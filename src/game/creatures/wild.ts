import type { Content, Species } from '../content.js';
import { CRITICAL_PERCENT, HIT_PERCENT, hitDamage } from './attack.js';
import { atLevel, type CuteCreature, expFor, newCreature } from './creature.js';

/** The ladder goes through the species in their order, round and round. Rungs count from 1. */
export function wildCreature(rung: number, { species, rules }: Content): CuteCreature {
  const level = Math.ceil(rung / rules.wild.rungsPerLevel);
  const young = newCreature(species[(rung - 1) % species.length] as Species);
  return { ...atLevel(young, level), exp: expFor(level) };
}

/** Sensible play: screech if some number of screeches now would, on average, end the duel sooner. */
export function screechPays(attack: number, target: CuteCreature, screeches: number, drop: number): boolean {
  // Spares a long duel the sums below on each of its moves.
  if (hitDamage(attack, target.defence - screeches * drop) === hitDamage(attack, target.defence))
    return false;
  const turnsAfter = (times: number): number =>
    times + expectedAttacks(Math.ceil(target.hp / hitDamage(attack, target.defence - times * drop)));
  const attackingNow = turnsAfter(0);
  for (let times = 1; times <= screeches; times++) if (turnsAfter(times) < attackingNow) return true;
  return false;
}

/** The mean number of attacks that it takes to land so many hits, a critical one counting twice. */
function expectedAttacks(hits: number): number {
  let [oneFewer, twoFewer] = [0, 0];
  for (let needed = 1; needed <= hits; needed++) {
    const mean =
      (100 + HIT_PERCENT * oneFewer + CRITICAL_PERCENT * twoFewer) / (HIT_PERCENT + CRITICAL_PERCENT);
    [oneFewer, twoFewer] = [mean, oneFewer];
  }
  return oneFewer;
}
