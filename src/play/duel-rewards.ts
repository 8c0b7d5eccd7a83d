import {
  type Collection,
  findCreature,
  type OwnedCreature,
  withCreature,
} from '../game/creatures/collection.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { type Duel, other, SEATS, type Seat } from '../game/creatures/duel.js';
import { wildCreature } from '../game/creatures/wild.js';
import type { GameEvent } from '../game/events.js';
import { rungGivesEgg, train } from '../game/rewards.js';
import {
  type Duelists,
  type DuelRecord,
  duelKey,
  historyKey,
  type LiveDuel,
  labelOf,
} from '../saves/duel.js';
import { type PackedEvent, packAll, type StoryEvent } from '../saves/events.js';
import { SECRET_KEY } from '../saves/installation.js';
import { creaturesKey } from '../saves/save.js';
import { ifUnreadable } from '../store/format.js';
import { giveEgg, hatchling, loadCollection, storeCollection } from './collection.js';
import { historyOf, rate, stakesOf, type Tally } from './duel-stakes.js';
import type { Player, Session } from './session.js';

type Result = NonNullable<Duel['result']>;

/** A duel as it stands, and who may press its buttons. */
export interface DuelResult {
  record: DuelRecord;
  duelists: Duelists;
  /** From an egg that this very move has won. */
  hatched: CuteCreature | null;
  /** When a duel begins: how its players' earlier ones ended, if they were not there to see it. */
  news?: PackedEvent[];
}

/** Hands out what a finished duel has won, and frees its players. `players` are by seat. */
export async function endDuel(session: Session, live: LiveDuel, players: Player[]): Promise<DuelResult> {
  const { transaction } = session;
  const { duelists } = live;
  const result = live.record.duel.result as Result;
  await transaction.fetch([SECRET_KEY, ...duelists.flatMap((id) => [historyKey(id), creaturesKey(id)])]);
  const stakes = await stakesOf(session, duelists);
  const { count, isRewarded: rewarded } = stakes;
  const histories = await Promise.all(duelists.map((userId) => historyOf(session, userId)));

  const fighters = await fightersOf(session, live, players);
  const events: StoryEvent[] = rewarded ? [] : [{ type: 'won-nothing', count }];
  const winner = players[result.winner];
  if (rewarded && winner && !result.forfeit && (await collectionOf(session, winner))) {
    const training = await trainWinner(
      session,
      live.record,
      winner,
      fighters[result.winner] as OwnedCreature,
    );
    fighters[result.winner] = training.creature;
    events.push(...training.events, ...(await climb(session, live.record, winner)));
  }
  if (rewarded && duelists.length === 2 && live.record.terms.levels === 'matched') {
    events.push(...(await rate(session, stakes, players, result.winner)));
  }

  const rewards = packAll(events, winner?.save.name);
  const record: DuelRecord = { ...live.record, rewards };
  const cards = packAll(fighters.map((creature) => ({ type: 'card', creature })));
  players.forEach((player, seat) => {
    player.save.duel = null;
    session.change(player, [...rewards, ...cards]);
    const history = { last: record, rematched: false, ...(stakes.tallies[seat] as Tally) };
    if (histories[seat] !== null) transaction.write(historyKey(player.id), history);
  });
  await transaction.remove([duelKey(record.id)]);
  return { record, duelists, hatched: hatchling(events) };
}

/** Null if it is damaged, which costs its owner the experience, and their rival nothing. */
function collectionOf(session: Session, player: Player): Promise<Collection | null> {
  return loadCollection(session, player).catch(ifUnreadable(null));
}

/** The real creatures behind the two that fought, with the HP that they ended on. */
async function fightersOf(session: Session, live: LiveDuel, players: Player[]): Promise<CuteCreature[]> {
  const fighters: CuteCreature[] = [];
  for (const seat of SEATS) {
    const fought = live.record.duel.sides[seat].creature;
    const player = players[seat];
    const collection = player && (await collectionOf(session, player));
    const owned = collection ? findCreature(collection, live.creatureIds[seat] ?? 0) : undefined;
    const real = player ? owned : wildCreature(live.record.rung ?? 1, session.content);
    fighters.push({ ...(real ?? fought), hp: fought.hp });
  }
  return fighters;
}

async function trainWinner(
  session: Session,
  record: DuelRecord,
  winner: Player,
  fighter: OwnedCreature,
): Promise<{ creature: CuteCreature; events: StoryEvent[] }> {
  const seat: Seat = (record.duel.result as Result).winner;
  const { state, events } = train(fighter, record.duel.sides[other(seat)].creature.expValue);
  const rested = { ...state, hp: state.maxHp };
  storeCollection(session, winner, withCreature(await loadCollection(session, winner), rested));
  return { creature: state, events: events.map((event) => ({ ...event, species: labelOf(record, seat) })) };
}

async function climb(session: Session, { rung }: DuelRecord, winner: Player): Promise<GameEvent[]> {
  if (rung === null) return [];
  winner.save.records.rung = rung;
  const egg = rungGivesEgg(rung, session.content.rules) ? await giveEgg(session, winner, 'wild') : [];
  return [{ type: 'beat-rung', rung }, ...egg];
}
