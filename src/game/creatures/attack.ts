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

export function rollAttack(attack: number, defence: number, dice: Dice): Blow {
  const roll = dice.roll(1, 100);
  const damage = hitDamage(attack, defence);
  if (roll <= HIT_PERCENT) return { outcome: 'hit', damage };
  if (roll <= HIT_PERCENT + CRITICAL_PERCENT) return { outcome: 'critical', damage: damage * 2 };
  return { outcome: 'miss', damage: 0 };
}
