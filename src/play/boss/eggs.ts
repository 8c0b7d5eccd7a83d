import { findStriker, takeEggs } from '../../game/boss/strikers.js';
import type { GameEvent } from '../../game/events.js';
import { bossKey } from '../../saves/boss.js';
import { packAll } from '../../saves/events.js';
import { ConflictError } from '../../store/errors.js';
import { ifUnreadable } from '../../store/format.js';
import { giveEgg, hatchling } from '../collection.js';
import type { Game, ServerVisit } from '../game.js';
import { notePrizes, type Prize } from '../server/prizes.js';
import { transact } from '../transact.js';
import { peekBoss } from './card.js';

/** The eggs that the server's fallen bosses owe the player. Null if there are none. */
export function collectEggs(game: Game, visit: ServerVisit): Promise<Prize | null> {
  const { guildId, user } = visit;
  return transact(game, { ...visit, isExtra: true }, async (session) => {
    const player = await session.open(user.id);
    if (!player) return null;
    const boss = await peekBoss(session, guildId).catch(ifUnreadable(null));
    const owed = (boss && findStriker(boss, user.id)?.eggsOwed) ?? 0;
    notePrizes(game, player.save, guildId, 'boss');
    session.change(player);
    if (owed === 0) return null;

    session.transaction.amend(bossKey(guildId), (stored) => {
      const paid = stored && takeEggs(stored, user.id, owed);
      if (!paid) throw new ConflictError('The eggs have been collected');
      return paid;
    });
    const found: GameEvent[] = [];
    for (let egg = 0; egg < owed; egg++) found.push(...(await giveEgg(session, player, 'boss')));
    const events = packAll(found, player.save.name);
    session.change(player, events);
    return { events, hatched: hatchling(found) };
  });
}
