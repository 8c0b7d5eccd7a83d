import type { Collection } from '../game/creatures/collection.js';
import { type DuelHistory, type DuelRecord, duelKey } from '../saves/duel.js';
import type { Save } from '../saves/save.js';
import { ifUnreadable } from '../store/format.js';
import { loadCollection } from './collection.js';
import { historyOf } from './duel-rewards.js';
import type { Game, Visit } from './game.js';
import { readLog, type WholeLog } from './log-pages.js';
import { transact } from './transact.js';

/** All that is stored about a user. A part that is damaged is null. */
export interface StoredData {
  userId: string;
  save: Save;
  collection: Collection | null;
  duel: DuelRecord | null;
  history: DuelHistory | null;
  log: WholeLog;
}

/** Null if there is nothing. */
export function exportData(game: Game, visit: Visit): Promise<StoredData | null> {
  return transact(game, visit, async (session) => {
    const { transaction } = session;
    const player = await session.open(visit.user.id);
    if (!player) return null;
    const { id: userId, save } = player;
    const live =
      save.duel === null ? null : await transaction.read(duelKey(save.duel)).catch(ifUnreadable(null));
    return {
      userId,
      save,
      collection: await loadCollection(session, player).catch(ifUnreadable(null)),
      duel: live?.record ?? null,
      history: (await historyOf(session, userId)) ?? null,
      log: await readLog(transaction, userId, save.log),
    };
  });
}
