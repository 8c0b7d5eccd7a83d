import { readLog } from '../saves/log.js';
import { arrive } from './arrival.js';
import type { Game, Visit } from './game.js';
import { transact } from './transact.js';

export async function wholeLog(game: Game, visit: Visit): Promise<string[]> {
  // Lines join the log as their action is saved, so a newcomer's are read only after that.
  await transact(game, visit, arrive);
  return transact(game, visit, async (session) => {
    const adventurer = await session.open(visit.user.id);
    return adventurer ? readLog(session.transaction, adventurer.id, adventurer.save.log) : [];
  });
}
