import type { Allowance } from '../game/boss/allowance.js';
import type { SortieResult } from '../game/boss/credit.js';
import type { OpeningKind } from '../game/boss/data.js';
import type { ServerBoss } from '../game/boss/server-boss.js';
import type { Boss, Sortie } from '../game/boss/sortie-state.js';
import type { Key } from './key.js';
import type { Story } from './story.js';

export interface StoredBoss extends ServerBoss {
  /** The tags of those who erased their data after a sortie on `day`, so that it earns them no other. */
  erased?: { day: number; tags: string[] };
}

/** A player's latest sortie in one server. It holds no other user's id. */
export interface SortieRecord {
  allowance: Allowance;
  /** What its buttons are drawn for. */
  turn: string;
  sortie: Sortie;
  story: Story;
  /** Set by the commit of its last turn. */
  result?: SortieReport;
  /** The opening that it left. */
  left?: OpeningKind;
}

export interface SortieReport extends Omit<SortieResult, 'helper'> {
  tier: number;
  /** The name is null for a hidden member. */
  helper: { name: string | null; damage: number } | null;
  /** The one that rose, if this sortie felled the boss. */
  next: Pick<Boss, 'number' | 'name' | 'maxHp'> | null;
}

export function bossKey(guildId: string): Key<StoredBoss> {
  return `boss:${guildId}`;
}

export function sortieKey(userId: string, guildId: string): Key<SortieRecord> {
  return `sortie:${userId}:${guildId}`;
}
