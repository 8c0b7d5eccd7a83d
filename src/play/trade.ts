import { type Collection, findCreature, type OwnedCreature } from '../game/creatures/collection.js';
import { other, SEATS, type Seat } from '../game/creatures/duel.js';
import {
  confirmTrade,
  exchange,
  openTrade,
  stillOwned,
  TRADE_MS,
  withOffer,
} from '../game/creatures/trade.js';
import type { Refused } from '../game/step.js';
import { packAll } from '../saves/events.js';
import { creaturesKey, saveKey } from '../saves/save.js';
import { type TradeRecord, tradeKey } from '../saves/trade.js';
import { arrive, openPlayer } from './arrival.js';
import { freshId } from './chance.js';
import { loadCollection, storeCollection } from './collection.js';
import type { Game, Visit } from './game.js';
import { duellingIds } from './live-duel.js';
import { mayPing } from './pings.js';
import { fingerprint } from './secret.js';
import type { Player, Session } from './session.js';
import { transact } from './transact.js';

type Pair<T> = [T, T];

/** A trade as it stands. Each list is by seat. */
export interface TradeResult {
  record: TradeRecord;
  users: Pair<string>;
  names: Pair<string>;
  collections: Pair<Collection>;
  /** Whether the partner may be notified. */
  pings?: boolean;
  /** It had ended already, so nothing changed. */
  stale?: boolean;
}

export type TradeAction =
  | { move: 'offer'; seat: Seat; creatureId: number }
  | { move: 'page'; seat: Seat; page: number }
  | { move: 'confirm'; pair: number }
  | { move: 'cancel' };

/** It replaces the last trade that the player opened. */
export function proposeTrade(game: Game, visit: Visit, partnerId: string): Promise<TradeResult | Refused> {
  const work = async (session: Session): Promise<TradeResult | Refused> => {
    const partner = await session.open(partnerId);
    if (!partner) return { refusal: { type: 'trade-no-hero' } };
    if (partner.save.preferences?.isClosed)
      return { refusal: { type: 'rival-closed', rival: partner.save.name } };
    const players: Pair<Player> = [await arrive(session), partner];
    const id = freshId();
    const parties = await partiesOf(session, id, players);
    const record: TradeRecord = { id, parties, trade: openTrade(session.now), pages: [0, 0] };
    await session.transaction.fetch([tradeKey(visit.user.id)]);
    session.transaction.write(tradeKey(visit.user.id), record);
    session.change(players[0]);
    return { ...(await resultOf(session, record, players)), pings: await mayPing(session, partnerId) };
  };
  return transact(game, visit, work, [saveKey(partnerId)]);
}

/** The presser is one of `users`. */
export function actInTrade(
  game: Game,
  visit: Visit,
  { id, users }: { id: string; users: Pair<string> },
  action: TradeAction,
): Promise<TradeResult | Refused> {
  const key = tradeKey(users[0]);
  const work = async (session: Session): Promise<TradeResult | Refused> => {
    await session.transaction.fetch([key, ...users.map(saveKey), ...users.map(creaturesKey)]);
    const [opener, partner] = [await openPlayer(session, users[0]), await openPlayer(session, users[1])];
    const before = await session.transaction.read(key);
    if (!opener || !partner || before?.parties !== (await partiesOf(session, id, [opener, partner])))
      return { refusal: { type: 'trade-gone' } };
    const players: Pair<Player> = [opener, partner];
    if (before.ending) return { ...(await resultOf(session, before, players)), stale: true };
    // One that would last for days more was changed while the clock was wrong.
    const left = before.trade.lapsesAt - session.now;
    if (left <= 0 || left > 2 * TRADE_MS) return { refusal: { type: 'trade-gone' } };

    const seat = users.indexOf(visit.user.id) as Seat;
    const record = await act(session, before, players, seat, action);
    if ('refusal' in record) return record;
    session.transaction.write(key, record);
    session.change(players[seat]);
    return resultOf(session, record, players);
  };
  return transact(game, visit, work, users.map(saveKey));
}

async function act(
  session: Session,
  record: TradeRecord,
  players: Pair<Player>,
  seat: Seat,
  action: TradeAction,
): Promise<TradeRecord | Refused> {
  if (action.move === 'cancel') return { ...record, ending: 'cancelled' };
  if (action.move === 'confirm') return confirm(session, record, players, seat, action.pair);
  if (action.seat !== seat) return { refusal: { type: 'trade-foreign-menu' } };
  if (action.move === 'page')
    return { ...record, pages: record.pages.with(seat, action.page) as Pair<number> };
  const chosen = findCreature(await loadCollection(session, players[seat]), action.creatureId);
  if (!chosen) return { refusal: { type: 'unknown-creature' } };
  const offer = await tradable(session, players[seat], chosen);
  return 'refusal' in offer ? offer : { ...record, trade: withOffer(record.trade, seat, offer, session.now) };
}

/** The second confirmation moves both creatures, in one commit. */
async function confirm(
  session: Session,
  record: TradeRecord,
  players: Pair<Player>,
  seat: Seat,
  pair: number,
): Promise<TradeRecord | Refused> {
  const trade = confirmTrade(record.trade, seat, pair, session.now);
  if ('refusal' in trade) return trade;
  const offers: OwnedCreature[] = [];
  for (const each of SEATS) {
    const offer = await tradable(session, players[each], trade.sides[each].offer as OwnedCreature);
    if ('refusal' in offer) return offer;
    offers.push(offer);
  }
  if (!trade.sides[other(seat)].confirmed) return { ...record, trade };

  for (const each of SEATS) {
    const [player, partner] = [players[each], players[other(each)]];
    const [given, got] = [offers[each], offers[other(each)]] as Pair<OwnedCreature>;
    storeCollection(session, player, exchange(await loadCollection(session, player), given, got));
    player.save.collectionTurn = freshId();
    const traded = {
      type: 'traded',
      partner: partner.save.name,
      given: given.species,
      got: got.species,
    } as const;
    session.change(player, packAll([traded], player.save.name));
    trade.sides[each] = { ...trade.sides[each], offer: given };
  }
  return { ...record, trade, ending: 'done' };
}

/** The creature as it is now, if its owner still has it and it is in no duel. */
async function tradable(
  session: Session,
  owner: Player,
  offer: OwnedCreature,
): Promise<OwnedCreature | Refused> {
  const creature = stillOwned(await loadCollection(session, owner), offer);
  const named = { owner: owner.save.name, species: offer.species };
  if (!creature) return { refusal: { type: 'trade-creature-gone', ...named } };
  const isDuelling = (await duellingIds(session, owner)).includes(creature.id);
  return isDuelling ? { refusal: { type: 'trade-creature-duelling', ...named } } : creature;
}

function partiesOf({ transaction }: Session, id: string, players: Pair<Player>): Promise<string> {
  return fingerprint(
    transaction,
    'trade',
    id,
    ...players.flatMap((player) => [player.id, player.save.createdAt]),
  );
}

async function resultOf(
  session: Session,
  record: TradeRecord,
  [opener, partner]: Pair<Player>,
): Promise<TradeResult> {
  return {
    record,
    users: [opener.id, partner.id],
    names: [opener.save.name, partner.save.name],
    collections: [await loadCollection(session, opener), await loadCollection(session, partner)],
  };
}
