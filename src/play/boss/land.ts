import { applySortie } from '../../game/boss/credit.js';
import { bossOf, serverBossOn } from '../../game/boss/server-boss.js';
import { dayOf } from '../../game/calendar.js';
import { bossKey, type SortieRecord, sortieKey } from '../../saves/boss.js';
import { serverKey } from '../../saves/server.js';
import { creditMember, hiddenTest } from '../server/members.js';
import { countPrize } from '../server/prizes.js';
import type { Player, Session } from '../session.js';
import { peekBoss } from './card.js';

/**
 * Takes a finished sortie's damage off the server's boss. It is an amendment, so that hundreds can end at once
 * with no queue. What it did is known only then, so the commit fills in `record.result`.
 */
export async function landSortie(
  session: Session,
  { id: userId, save }: Player,
  guildId: string,
  record: SortieRecord,
): Promise<void> {
  const { transaction, content, now } = session;
  const { sortie } = record;
  // This throws if the boss is damaged, where an amendment would drop the damage in silence.
  const { openings } = await peekBoss(session, guildId);
  const helperId = openings.find(({ id }) => id === sortie.opening?.id)?.userId;
  const isHidden = await hiddenTest(session, guildId);

  transaction.amendAll([bossKey(guildId), serverKey(guildId), sortieKey(userId, guildId)], (shared) => {
    const before = serverBossOn(shared.get(bossKey(guildId)), dayOf(now), content.bosses);
    const { state, result } = applySortie(before, { userId, name: save.name }, sortie, content.bosses);
    const { helper } = result;
    const { number, name, maxHp } = bossOf(state, content.bosses);
    record.result = {
      ...result,
      tier: before.tier,
      helper: helper && { name: isHidden(helper.userId) ? null : helper.name, damage: helper.damage },
      next: result.boss.hp > 0 ? null : { number, name, maxHp },
    };
    shared.set(bossKey(guildId), state);
    shared.set(sortieKey(userId, guildId), record);
    if (result.eggs > 0) session.servers.set(guildId, countPrize(shared, guildId, 'boss'));
    else session.servers.delete(guildId);
  });

  const shared = (): number => record.result?.helper?.damage ?? 0;
  const dealt = (): number => record.result?.damage ?? 0;
  session.afterStandings(() => {
    creditMember(session, guildId, userId, 'boss', () => dealt() - shared());
    creditMember(session, guildId, userId, 'season', () => (dealt() ? content.rules.season.sortiePoints : 0));
    if (helperId) creditMember(session, guildId, helperId, 'boss', shared);
  });
}
