import { dayOf, isDoneToday } from '../../game/calendar.js';
import { NEW_SERVER, type ServerRecord, serverKey } from '../../saves/server.js';
import { ifUnreadable } from '../../store/format.js';
import type { Transaction } from '../../store/transaction.js';
import type { Game, Visit } from '../game.js';
import { transact } from '../transact.js';
import { refreshBoards } from './refresh.js';

/** A damaged record reads as a new server's, and is left as it is. */
export async function peekServer(transaction: Transaction, guildId: string): Promise<ServerRecord> {
  return (await transaction.peek(serverKey(guildId)).catch(ifUnreadable(undefined))) ?? NEW_SERVER;
}

/** The server's record as this process last saw it. The first to ask each day turns its calendar and its boards. */
export async function currentServer(game: Game, visit: Visit, guildId: string): Promise<ServerRecord> {
  const known = game.servers.get(guildId);
  const server = known && (await known);
  if (server && isDoneToday(server.day, dayOf(game.clock()))) return server;
  // Someone else may have begun to load it meanwhile.
  const latest = game.servers.get(guildId);
  if (latest && latest !== known) return latest;
  const loading = loadServer(game, visit, guildId);
  game.servers.set(guildId, loading);
  loading.catch(() => game.servers.delete(guildId));
  return loading;
}

async function loadServer(game: Game, visit: Visit, guildId: string): Promise<ServerRecord> {
  const loaded = await transact(game, visit, async (session) => {
    const server = await peekServer(session.transaction, guildId);
    return isDoneToday(server.day, dayOf(session.now)) ? { server } : refreshBoards(session, guildId);
  });
  return loaded.server;
}
