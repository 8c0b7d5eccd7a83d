import { sortieKey } from '../saves/boss.js';
import { historyKey } from '../saves/duel.js';
import { pack } from '../saves/events.js';
import { keptPageKeys, pageKey } from '../saves/log.js';
import { creaturesKey, saveKey } from '../saves/save.js';
import { tradeKey } from '../saves/trade.js';
import { StoreError } from '../store/errors.js';
import { ifUnreadable } from '../store/format.js';
import { rememberSpentTry } from './adventures/daily.js';
import { leaveBoss } from './boss/leave.js';
import { leaveCup } from './cup/removal.js';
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
  for (const guildId of Object.keys(save.joined ?? {})) await leaveGames(session, guildId, id);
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
  const serversIn = async (...prefixes: string[]): Promise<Set<string>> => {
    const keys = await Promise.all(prefixes.map((prefix) => transaction.search(prefix, mention)));
    return new Set(keys.flat().map((key) => key.split(':')[1] as string));
  };
  for (const guildId of await serversIn('boss:', 'cup:')) await leaveGames(session, guildId, id);
  for (const guildId of await serversIn('members:', 'board:')) leaveServer(session, guildId, id);
  const found = [
    ...(await transaction.search(pageKey(id, ''))),
    ...(await transaction.search(sortieKey(id, ''))),
    ...(await transaction.search('duel:', mention)),
    ...(await transaction.search('match:', mention)),
  ];
  await transaction.remove([...ownKeys(id), ...found]);
  return true;
}

async function leaveGames(session: Session, guildId: string, userId: string): Promise<void> {
  await leaveBoss(session, guildId, userId);
  await leaveCup(session, guildId, userId);
}

function ownKeys(userId: string): string[] {
  return [saveKey(userId), creaturesKey(userId), historyKey(userId), tradeKey(userId)];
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
