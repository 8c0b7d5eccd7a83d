import { withoutStriker } from '../../game/boss/strikers.js';
import { dayOf } from '../../game/calendar.js';
import { bossKey, sortieKey } from '../../saves/boss.js';
import { ifUnreadable } from '../../store/format.js';
import { tagOf } from '../server/members.js';
import type { Session } from '../session.js';

/** For a user who erases their data. The boss stays as hurt as it is, and today's sortie stays spent. */
export async function leaveBoss(
  { transaction, now }: Session,
  guildId: string,
  userId: string,
): Promise<void> {
  const day = dayOf(now);
  const last = await transaction.peek(sortieKey(userId, guildId)).catch(ifUnreadable(undefined));
  const spent = last?.allowance.day === day ? [await tagOf(transaction, guildId, userId)] : [];
  await transaction.remove([sortieKey(userId, guildId)]);
  transaction.amend(bossKey(guildId), (stored) => {
    if (!stored) return null;
    const earlier = stored.erased?.day === day ? stored.erased.tags : [];
    return { ...(withoutStriker(stored, userId) ?? stored), erased: { day, tags: [...earlier, ...spent] } };
  });
}
