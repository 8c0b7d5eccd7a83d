import { type Seat, stepDuel } from '../game/creatures/duel.js';
import type { DailyTry } from '../game/daily/try.js';
import { diceFrom } from '../game/dice.js';
import type { Run } from '../game/maze/run.js';
import { historyKey } from '../saves/bout.js';
import { keptPageKeys, readLog } from '../saves/log.js';
import { creaturesKey, saveKey } from '../saves/save.js';
import { textMap } from '../views/text-map.js';
import { rememberSpentTry } from './adventures/daily.js';
import { openAdventurer } from './arrival.js';
import { leaveBoards } from './boards.js';
import { advanceBout, liveBoutOf } from './bout.js';
import { loadCollection } from './collection.js';
import type { Game, Visit } from './game.js';
import type { Adventurer, Session } from './session.js';
import { transact } from './transact.js';

/** All that is stored about the user, but for dice and unvisited rooms. Null if there is nothing. */
export function exportData(game: Game, visit: Visit): Promise<object | null> {
  return transact(game, visit, async (session) => {
    const adventurer = await session.open(visit.user.id);
    if (!adventurer) return null;
    const { id, save } = adventurer;
    const history = await session.transaction.read(historyKey(id));
    const { challenge } = save;
    return {
      userId: id,
      name: save.name,
      createdAt: new Date(save.createdAt).toISOString(),
      records: save.records,
      current: save.current,
      maze: seenRun(save.maze),
      lair: save.lair,
      daily: save.daily && seenTry(save.daily),
      creatures: await loadCollection(session, adventurer),
      challenge: challenge && { ...challenge.terms, lapsesAt: new Date(challenge.lapsesAt).toISOString() },
      duel: (await liveBoutOf(session, adventurer))?.bout ?? null,
      lastDuel: history?.last ?? null,
      duelCounts: history ? { day: history.day, byOpponent: Object.values(history.counts) } : null,
      servers: save.servers,
      recentInteractions: save.recent,
      log: await readLog(session.transaction, id, save.log),
    };
  });
}

function seenRun({ floor, ...run }: Run): object {
  return { ...run, floor: textMap(floor) };
}

function seenTry({ day, torch, kills, result, run }: DailyTry): object {
  return { day, torch, kills, result, run: seenRun(run) };
}

/** What the Confirm button names, so that it can't erase a later hero. Null if there is no save. */
export function erasureTicket(game: Game, visit: Visit): Promise<string | null> {
  return transact(game, visit, async (session) => {
    const adventurer = await session.open(visit.user.id);
    return adventurer && ticketOf(adventurer);
  });
}

/** False if the save that the ticket names is gone already. */
export function eraseData(game: Game, visit: Visit, ticket: string): Promise<boolean> {
  return transact(game, visit, async (session) => {
    const adventurer = await openAdventurer(session, visit.user.id);
    if (!adventurer || ticketOf(adventurer) !== ticket) return false;
    const { id, save } = adventurer;
    await concede(session, adventurer);
    await rememberSpentTry(session, adventurer);
    await leaveBoards(session.transaction, id, save.servers);
    await session.transaction.remove([
      saveKey(id),
      creaturesKey(id),
      historyKey(id),
      ...keptPageKeys(id, save.log),
    ]);
    session.forget(adventurer);
    return true;
  });
}

function ticketOf({ save }: Adventurer): string {
  return save.createdAt.toString(36);
}

/** Frees the opponent of a player who is leaving. */
async function concede(session: Session, adventurer: Adventurer): Promise<void> {
  const live = await liveBoutOf(session, adventurer);
  if (!live) return;
  const dice = diceFrom(live.dice);
  const seat = live.duelists.indexOf(adventurer.id) as Seat;
  const step = stepDuel(live.bout.duel, { seat, move: 'forfeit', idleMs: 0 }, session.content.rules, dice);
  if (!('refusal' in step)) await advanceBout(session, live, step, dice);
}
