import type { Member } from '../game/boards/member.js';
import type { Collection } from '../game/creatures/collection.js';
import { memberPageKey, pageOf } from '../saves/board.js';
import { type DuelHistory, type DuelRecord, duelKey, seenFrom } from '../saves/duel.js';
import type { Save } from '../saves/save.js';
import { ifUnreadable } from '../store/format.js';
import { loadCollection } from './collection.js';
import { historyOf } from './duel-stakes.js';
import type { Game, Visit } from './game.js';
import { readLog, type WholeLog } from './log-pages.js';
import type { Session } from './session.js';
import { transact } from './transact.js';
import { waitingDuelOf } from './waiting-duel.js';

/** All that is stored about a user. A part that is damaged is null. */
export interface StoredData {
  userId: string;
  save: Save;
  collection: Collection | null;
  duel: DuelRecord | null;
  waitingDuel?: DuelRecord;
  history: DuelHistory | null;
  log: WholeLog;
  /** What each of their servers knows of them, by its id. */
  members: Record<string, Member | null>;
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
    const waiting = await waitingDuelOf(session, player);
    return {
      userId,
      save,
      collection: await loadCollection(session, player).catch(ifUnreadable(null)),
      duel: live ? seenFrom(live.record, live.duelists.indexOf(userId)) : null,
      waitingDuel: waiting && seenFrom(waiting.record, 0),
      history: (await historyOf(session, userId)) ?? null,
      log: await readLog(transaction, userId, save.log),
      members: await membersOf(session, userId, save.servers),
    };
  });
}

async function membersOf(
  { transaction }: Session,
  userId: string,
  servers: string[],
): Promise<StoredData['members']> {
  const members: StoredData['members'] = {};
  for (const guildId of servers) {
    const page = await transaction
      .peek(memberPageKey(guildId, pageOf(userId)))
      .catch(ifUnreadable(undefined));
    members[guildId] = page?.[userId] ?? null;
  }
  return members;
}
