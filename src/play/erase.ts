import { historyKey } from '../saves/duel.js';
import { pack } from '../saves/events.js';
import { keptPageKeys, pageKey } from '../saves/log.js';
import { creaturesKey, saveKey } from '../saves/save.js';
import { StoreError } from '../store/errors.js';
import { ifUnreadable } from '../store/format.js';
import { rememberSpentTry } from './adventures/daily.js';
import type { Game, Visit } from './game.js';
import { liveDuelOf, moveInLiveDuel, settleOverdue } from './live-duel.js';
import { leaveServer } from './server/members.js';
import type { Player, Session } from './session.js';
import { BusyError, transact } from './transact.js';

/** What the Confirm button names, so that it can't erase a later hero. Null if there is no save. */
export function erasureTicket(game: Game, visit: Visit): Promise<string | null> {
  return transact(game, visit, (session) =>
    session.open(visit.user.id).then((player) => player && ticketOf(player), ifUnreadable('damaged')),
  );
}

/** False if the save that the ticket names is gone already. No damage to what is stored can prevent it. */
export async function eraseData(game: Game, visit: Visit, ticket: string): Promise<boolean> {
  try {
    return await transact(game, visit, (session) => eraseBySave(session, ticket));
  } catch (error) {
    if (error instanceof StoreError || error instanceof BusyError) throw error;
    return transact(game, visit, eraseBySearch);
  }
}

/** The save says where everything else is. */
async function eraseBySave(session: Session, ticket: string): Promise<boolean> {
  const player = await session.open(session.visit.user.id);
  if (!player || ticketOf(player) !== ticket) return false;
  const { id, save } = player;
  // A wild duel may be waiting behind the first.
  while (save.duel) await concede(session, player);
  await rememberSpentTry(session, player);
  for (const guildId of save.servers) leaveServer(session, guildId, id);
  await session.transaction.remove([...ownKeys(id), ...keptPageKeys(id, save.log)]);
  session.forget(player);
  return true;
}

/** For when something is damaged. A duel that names the user is removed, which makes it void. */
async function eraseBySearch(session: Session): Promise<boolean> {
  const { transaction } = session;
  const { id } = session.visit.user;
  const mention = JSON.stringify(id);
  const listing = [
    ...(await transaction.search('members:', mention)),
    ...(await transaction.search('board:', mention)),
  ];
  for (const guildId of new Set(listing.map((key) => key.split(':')[1] as string)))
    leaveServer(session, guildId, id);
  const found = [
    ...(await transaction.search(pageKey(id, ''))),
    ...(await transaction.search('duel:', mention)),
  ];
  await transaction.remove([...ownKeys(id), ...found]);
  return true;
}

function ownKeys(userId: string): string[] {
  return [saveKey(userId), creaturesKey(userId), historyKey(userId)];
}

function ticketOf({ save }: Player): string {
  return Number(save.createdAt).toString(36);
}

/** Frees the rival of a player who is leaving, and tells them why. */
async function concede(session: Session, player: Player): Promise<void> {
  await settleOverdue(session, player);
  const live = await liveDuelOf(session, player);
  if (!live || !(await moveInLiveDuel(session, player, live, { move: 'forfeit' }))) return;
  const rivalId = live.duelists.find((id) => id !== player.id);
  const rival = rivalId === undefined ? null : await session.open(rivalId);
  if (rival) rival.save.notice = pack({ type: 'rival-left' }, player.save.name);
}
