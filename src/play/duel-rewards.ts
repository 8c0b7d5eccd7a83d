import { dayOf } from '../game/calendar.js';
import {
  type Collection,
  findCreature,
  type OwnedCreature,
  withCreature,
} from '../game/creatures/collection.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { type Duel, other, SEATS, type Seat } from '../game/creatures/duel.js';
import { ratingSwing } from '../game/creatures/rating.js';
import { wildCreature } from '../game/creatures/wild.js';
import type { GameEvent } from '../game/events.js';
import { rungGivesEgg, train } from '../game/rewards.js';
import {
  type DuelHistory,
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
import { fingerprint } from './secret.js';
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

/** Null if it is damaged. It is then left as it is, and its player duels on without one. */
export function historyOf({ transaction }: Session, userId: string): Promise<DuelHistory | undefined | null> {
  return transaction.read(historyKey(userId)).catch(ifUnreadable(null));
}

/** Hands out what a finished duel has won, and frees its players. `players` are by seat. */
export async function endDuel(session: Session, live: LiveDuel, players: Player[]): Promise<DuelResult> {
  const { transaction, content } = session;
  const { duelists } = live;
  const result = live.record.duel.result as Result;
  const day = dayOf(session.now);
  await transaction.fetch([SECRET_KEY, ...duelists.flatMap((id) => [historyKey(id), creaturesKey(id)])]);
  const histories = await Promise.all(duelists.map((userId) => historyOf(session, userId)));
  const counts = histories.map((history) => (history?.day === day ? history.counts : {}));
  const count = duelists.length === 2 ? await countDuel(session, duelists, counts) : 0;
  const rewarded = count <= content.rules.duels.rewardedPerDay;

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
  if (rewarded) events.push(...rate(session, live.record, result, players));

  const rewards = packAll(events, winner?.save.name);
  const record: DuelRecord = { ...live.record, rewards };
  const cards = packAll(fighters.map((creature) => ({ type: 'card', creature })));
  players.forEach((player, seat) => {
    player.save.duel = null;
    session.change(player, [...rewards, ...cards]);
    const history = { last: record, rematched: false, day, counts: counts[seat] ?? {} };
    if (histories[seat] !== null) transaction.write(historyKey(player.id), history);
  });
  await transaction.remove([duelKey(record.id)]);
  return { record, duelists, hatched: hatchling(events) };
}

/** Both players keep the count, so that one who erases their save doesn't reset it. */
async function countDuel(
  session: Session,
  duelists: string[],
  counts: Record<string, number>[],
): Promise<number> {
  const pair = await fingerprint(session.transaction, 'pair', dayOf(session.now), ...duelists.toSorted());
  const count = 1 + Math.max(...counts.map((own) => own[pair] ?? 0));
  for (const own of counts) own[pair] = count;
  return count;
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

function rate(
  { content: { rules } }: Session,
  record: DuelRecord,
  result: Result,
  players: Player[],
): GameEvent[] {
  const winner = players[result.winner]?.save;
  const loser = players[other(result.winner)]?.save;
  if (!winner || !loser || record.terms.levels !== 'matched') return [];
  const { startRating } = rules.duels;
  const swing = ratingSwing(winner.records.rating ?? startRating, loser.records.rating ?? startRating, rules);
  return [winner, loser].map((save): GameEvent => {
    const change = save === winner ? swing : -swing;
    save.records.rating = (save.records.rating ?? startRating) + change;
    return { type: 'rated', hero: save.name, rating: save.records.rating, change };
  });
}
