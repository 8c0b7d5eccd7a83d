import { dayOf } from '../game/calendar.js';
import { findCreature, type OwnedCreature, withCreature } from '../game/creatures/collection.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { type Duel, other, SEATS, type Seat } from '../game/creatures/duel.js';
import { ratingSwing } from '../game/creatures/rating.js';
import { wildCreature } from '../game/creatures/wild.js';
import type { GameEvent } from '../game/events.js';
import { rungGivesEgg, train } from '../game/rewards.js';
import { type Bout, boutKey, historyKey, type LiveBout } from '../saves/bout.js';
import { fingerprint } from '../saves/secret.js';
import { textCard } from '../views/card.js';
import type { Ringside } from '../views/duel.js';
import { labelOf } from '../views/duel-lines.js';
import { narrate } from '../views/lines.js';
import { giveEgg, hatchling, loadCollection, storeCollection } from './collection.js';
import type { Adventurer, Session } from './session.js';

type Result = NonNullable<Duel['result']>;

/** Hands out what a finished duel has won, and frees its players. `players` are by seat. */
export async function endBout(session: Session, live: LiveBout, players: Adventurer[]): Promise<Ringside> {
  const { transaction, content } = session;
  const { duelists } = live;
  const result = live.bout.duel.result as Result;
  const day = dayOf(session.now);
  const histories = await transaction.readMany(duelists.map(historyKey));
  const counts = histories.map((history) => (history?.day === day ? history.counts : {}));
  const count = duelists.length === 2 ? await countDuel(session, duelists, counts) : 0;
  const rewarded = count <= content.rules.duels.rewardedPerDay;

  const fighters = await fightersOf(session, live, players);
  const events: GameEvent[] = rewarded ? [] : [{ type: 'won-nothing', count }];
  const winner = players[result.winner];
  if (rewarded && winner && !result.forfeit) {
    const training = await trainWinner(session, live.bout, winner, fighters[result.winner] as OwnedCreature);
    fighters[result.winner] = training.creature;
    events.push(...training.events, ...(await climb(session, live.bout, winner)));
  }
  if (rewarded) events.push(...rate(session, live.bout, result, players));

  const spoils = narrate(events, winner?.save.name ?? '');
  const bout: Bout = { ...live.bout, spoils };
  players.forEach((player, seat) => {
    player.save.duel = null;
    session.change(player, [...spoils, ...fighters.flatMap(textCard)]);
    transaction.write(historyKey(player.id), {
      last: bout,
      rematched: false,
      day,
      counts: counts[seat] ?? {},
    });
  });
  await transaction.remove([boutKey(bout.id)]);
  return { bout, duelists, hatched: hatchling(events) };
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

/** The real creatures behind the two that fought, with the HP that they ended on. */
async function fightersOf(session: Session, live: LiveBout, players: Adventurer[]): Promise<CuteCreature[]> {
  const fighters: CuteCreature[] = [];
  for (const seat of SEATS) {
    const fought = live.bout.duel.sides[seat].creature;
    const player = players[seat];
    const real = player
      ? findCreature(await loadCollection(session, player), live.creatureIds[seat] ?? 0)
      : wildCreature(live.bout.rung ?? 1, session.content);
    fighters.push({ ...(real ?? fought), hp: fought.hp });
  }
  return fighters;
}

async function trainWinner(
  session: Session,
  bout: Bout,
  winner: Adventurer,
  fighter: OwnedCreature,
): Promise<{ creature: CuteCreature; events: GameEvent[] }> {
  const seat: Seat = (bout.duel.result as Result).winner;
  const { state, events } = train(fighter, bout.duel.sides[other(seat)].creature.expValue);
  const rested = { ...state, hp: state.maxHp };
  storeCollection(session, winner, withCreature(await loadCollection(session, winner), rested));
  return { creature: state, events: events.map((event) => ({ ...event, species: labelOf(bout, seat) })) };
}

async function climb(session: Session, { rung }: Bout, winner: Adventurer): Promise<GameEvent[]> {
  if (rung === null) return [];
  winner.save.records.rung = rung;
  const egg = rungGivesEgg(rung, session.content.rules) ? await giveEgg(session, winner, 'wild') : [];
  return [{ type: 'beat-rung', rung }, ...egg];
}

function rate(
  { content: { rules } }: Session,
  bout: Bout,
  result: Result,
  players: Adventurer[],
): GameEvent[] {
  const winner = players[result.winner]?.save;
  const loser = players[other(result.winner)]?.save;
  if (!winner || !loser || bout.terms.levels !== 'matched') return [];
  const { startRating } = rules.duels;
  const swing = ratingSwing(winner.records.rating ?? startRating, loser.records.rating ?? startRating, rules);
  return [winner, loser].map((save): GameEvent => {
    const change = save === winner ? swing : -swing;
    save.records.rating = (save.records.rating ?? startRating) + change;
    return { type: 'rated', hero: save.name, rating: save.records.rating, change };
  });
}
