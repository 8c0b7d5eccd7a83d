import type { OpeningKind } from '../../game/boss/data.js';
import { bossOf, nextMonday, serverBossOn } from '../../game/boss/server-boss.js';
import type { Boss } from '../../game/boss/sortie-state.js';
import { rankStrikers } from '../../game/boss/strikers.js';
import { dayOf, startOf } from '../../game/calendar.js';
import { bossKey, type StoredBoss } from '../../saves/boss.js';
import type { Game, ServerVisit } from '../game.js';
import { hiddenTest } from '../server/members.js';
import type { Session } from '../session.js';
import { transact } from '../transact.js';

const SHOWN_STRIKERS = 5;

/** What anyone may know of a server's boss. */
export interface BossCard {
  boss: Boss;
  tier: number;
  /** How many have fallen this week. */
  felled: number;
  leavesAt: number;
  /** The best against this boss, without hidden members. */
  strikers: { name: string; damage: number }[];
  /** How many more there are. */
  others: number;
  /** The name is null for a hidden member. */
  opening: { kind: OpeningKind; percent: number; name: string | null } | null;
}

/** As it stands today. It is only ever changed by an amendment. */
export async function peekBoss({ transaction, now, content }: Session, guildId: string): Promise<StoredBoss> {
  return serverBossOn(await transaction.peek(bossKey(guildId)), dayOf(now), content.bosses);
}

export function viewBoss(game: Game, visit: ServerVisit): Promise<BossCard> {
  return transact(game, visit, (session) => bossCard(session, visit.guildId));
}

export async function bossCard(session: Session, guildId: string): Promise<BossCard> {
  const data = session.content.bosses;
  const stored = await peekBoss(session, guildId);
  const isHidden = await hiddenTest(session, guildId);
  const ranked = rankStrikers(stored, 'damage');
  const strikers: BossCard['strikers'] = [];
  for (const { userId, name, damage } of ranked) {
    if (strikers.length < SHOWN_STRIKERS && !isHidden(userId)) strikers.push({ name, damage });
  }
  const opening = stored.openings.at(-1);
  return {
    boss: bossOf(stored, data),
    tier: stored.tier,
    felled: stored.felled,
    leavesAt: startOf(nextMonday(stored)),
    strikers,
    others: ranked.length - strikers.length,
    opening: opening
      ? {
          kind: opening.kind,
          percent: data.openings[opening.kind],
          name: isHidden(opening.userId) ? null : opening.name,
        }
      : null,
  };
}
