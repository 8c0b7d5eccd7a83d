import type { Member, ServerBoss, StrikerRow } from './server-boss.js';

export interface Striker extends Member {
  /** Credited against the boss that stands. */
  damage: number;
  /** Credited against all of this week's. */
  weekDamage: number;
  /** Earned this week, collected or not. */
  weekEggs: number;
  /** Not yet collected, from any week. */
  eggsOwed: number;
}

export function findStriker({ strikers }: ServerBoss, userId: string): Striker | null {
  const row = strikers.find(([id]) => id === userId);
  return row ? strikerOf(row) : null;
}

/** All who have any, the most first. Of two equals, the one who struck earlier in the week leads. */
export function rankStrikers({ strikers }: ServerBoss, by: 'damage' | 'weekDamage'): Striker[] {
  return strikers
    .map(strikerOf)
    .filter((striker) => striker[by] > 0)
    .sort((a, b) => b[by] - a[by]);
}

/** Marks eggs as collected. Null if fewer are owed, as when another action has collected them first. */
export function takeEggs(server: ServerBoss, userId: string, eggs: number): ServerBoss | null {
  const index = server.strikers.findIndex(([id]) => id === userId);
  const row = server.strikers[index];
  if (!row) return null;
  const [, name, damage, weekDamage, weekEggs, owed] = row;
  if (owed < eggs) return null;
  const strikers = server.strikers.with(index, [userId, name, damage, weekDamage, weekEggs, owed - eggs]);
  return { ...server, strikers };
}

/** Without a trace of a member. The boss stays as hurt as it is. Null if there was none. */
export function withoutStriker(server: ServerBoss, userId: string): ServerBoss | null {
  const striker = findStriker(server, userId);
  const openings = server.openings.filter((opening) => opening.userId !== userId);
  if (!striker && openings.length === server.openings.length) return null;
  return {
    ...server,
    strikers: server.strikers.filter(([id]) => id !== userId),
    erasedDamage: server.erasedDamage + (striker?.damage ?? 0),
    openings,
  };
}

function strikerOf([userId, name, damage, weekDamage, weekEggs, eggsOwed]: StrikerRow): Striker {
  return { userId, name, damage, weekDamage, weekEggs, eggsOwed };
}
