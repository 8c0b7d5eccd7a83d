import type { BossData } from './data.js';
import { bossOf, fellBoss, type Member, type ServerBoss, type StrikerRow } from './server-boss.js';
import { type Boss, isEnraged, type Sortie } from './sortie-state.js';

/** What a finished sortie did to the server's boss. */
export interface SortieResult {
  /** The one that took the damage, with the HP that it has left. At 0 it has fallen, and the next has risen. */
  boss: Boss;
  /** The HP that it lost: the sortie's damage, or all that it had left. */
  damage: number;
  /** Who left the opening, and their part of `damage`. The rest is the striker's. */
  helper: (Member & { damage: number }) | null;
  /** Whether the boss that the sortie began with had already fallen, or left with its week. */
  late: boolean;
  /** Whether this damage is what enraged it. */
  enraged: boolean;
  /** How many members its fall gave an egg. */
  eggs: number;
}

/**
 * Takes a finished sortie's damage off the boss that stands now, so that a slow player's is never wasted.
 * Half of what the opening added is credited to the member who left it. If several sorties began with one
 * opening, only the first to end shares with them: otherwise a rush would put one member on top by luck.
 */
export function applySortie(
  server: ServerBoss,
  striker: Member,
  sortie: Pick<Sortie, 'boss' | 'opening' | 'damage' | 'added'>,
  data: BossData,
): { state: ServerBoss; result: SortieResult } {
  const before = bossOf(server, data);
  // A finishing blow's overkill was never shown, so it doesn't carry to a later boss.
  const damage = Math.min(sortie.damage, sortie.boss.hp, server.hp);
  const opening = server.openings.find(({ id }) => id === sortie.opening?.id);
  const share = opening && damage > 0 ? Math.floor((sortie.added * damage) / (2 * sortie.damage)) : 0;
  const helper = opening && share > 0 ? { userId: opening.userId, name: opening.name, damage: share } : null;

  const strikers = [...server.strikers];
  if (helper) credit(strikers, helper, share);
  if (damage > 0) credit(strikers, striker, damage - share);
  // An opening that added nothing is still there for the next member.
  const openings = server.openings.filter((each) => each !== opening || !helper);
  const struck = { ...server, hp: server.hp - damage, strikers, openings };
  const state = struck.hp > 0 ? struck : fellBoss(struck, data);

  const boss = { ...before, hp: struck.hp };
  const late = sortie.boss.number !== server.number;
  const enraged = boss.hp > 0 && isEnraged(boss) && !isEnraged(before);
  const eggs = state === struck ? 0 : allEggsOwed(state) - allEggsOwed(struck);
  return { state, result: { boss, damage, helper, late, enraged, eggs } };
}

function credit(strikers: StrikerRow[], { userId, name }: Member, amount: number): void {
  const index = strikers.findIndex((row) => row[0] === userId);
  const [, , damage = 0, weekDamage = 0, weekEggs = 0, eggsOwed = 0] = strikers[index] ?? [];
  const row = [userId, name, damage + amount, weekDamage + amount, weekEggs, eggsOwed] as const;
  strikers[index < 0 ? strikers.length : index] = row;
}

function allEggsOwed({ strikers }: ServerBoss): number {
  return strikers.reduce((sum, [, , , , , eggsOwed]) => sum + eggsOwed, 0);
}
