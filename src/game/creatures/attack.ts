import type { Dice } from '../dice.js';

/** Out of 100. The rest are misses. */
export const HIT_PERCENT = 65;
export const CRITICAL_PERCENT = 15;

export interface Blow {
  outcome: 'hit' | 'critical' | 'miss';
  damage: number;
}

export function hitDamage(attack: number, defence: number): number {
  return Math.max(1, attack - defence);
}

/** The mean number of attacks that it takes to deal `hp`, when a hit deals `damage`. */
export function expectedAttacks(hp: number, damage: number): number {
  const hits = Math.max(0, Math.ceil(hp / damage));
  const perAttack = (HIT_PERCENT + 2 * CRITICAL_PERCENT) / 100;
  const doubled = CRITICAL_PERCENT / (HIT_PERCENT + CRITICAL_PERCENT);
  // Half of a critical hit is wasted if only one hit was still needed. Its chance soon settles.
  const wasted = (doubled * (1 - (hits < 12 ? (-doubled) ** hits : 0))) / (1 + doubled);
  return (hits + wasted) / perAttack;
}

export function rollAttack(attack: number, defence: number, dice: Dice): Blow {
  const roll = dice.roll(1, 100);
  const damage = hitDamage(attack, defence);
  if (roll <= HIT_PERCENT) return { outcome: 'hit', damage };
  if (roll <= HIT_PERCENT + CRITICAL_PERCENT) return { outcome: 'critical', damage: damage * 2 };
  return { outcome: 'miss', damage: 0 };
}
