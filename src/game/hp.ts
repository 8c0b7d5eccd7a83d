interface Living {
  hp: number;
}

export function isAlive(living: Living): boolean {
  return living.hp > 0;
}

/** Negative damage counts as 0, and HP stops at 0. */
export function takeDamage<T extends Living>(living: T, damage: number): T {
  return { ...living, hp: Math.max(0, living.hp - Math.max(0, damage)) };
}

/** HP stops at `maxHp`, for those who have one. */
export function heal<T extends Living & { maxHp?: number }>(living: T, amount: number): T {
  return { ...living, hp: Math.min(living.maxHp ?? Number.POSITIVE_INFINITY, living.hp + amount) };
}
