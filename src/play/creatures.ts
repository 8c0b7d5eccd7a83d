import type { Content } from '../game/content.js';
import {
  activate,
  type Collection,
  creaturesOf,
  findCreature,
  hatchNext,
  type OwnedCreature,
  release,
} from '../game/creatures/collection.js';
import type { Refused } from '../game/step.js';
import { type PackedEvent, packAll } from '../saves/events.js';
import { arrive } from './arrival.js';
import { freshId } from './chance.js';
import { hatchling, loadCollection, storeCollection } from './collection.js';
import type { Game, Visit } from './game.js';
import { liveDuelOf } from './live-duel.js';
import type { Player, Session } from './session.js';
import { transact } from './transact.js';

/** A player's collection, with what has just happened to it. */
export interface CollectionResult {
  userId: string;
  name: string;
  turn: string;
  collection: Collection;
  content: Content;
  news: PackedEvent[];
  hatched: OwnedCreature | null;
  /** The button was drawn before the collection last changed, so it did nothing. */
  stale?: boolean;
}

export function viewCreatures(game: Game, visit: Visit): Promise<CollectionResult> {
  return transact(game, visit, async (session) => {
    const player = await arrive(session);
    return resultOf(session, player, await loadCollection(session, player));
  });
}

/** For autocomplete, which makes no hero and changes nothing. */
export function listCreatures(game: Game, visit: Visit): Promise<OwnedCreature[]> {
  return transact(game, visit, async (session) => {
    const player = await session.open(visit.user.id);
    return player ? creaturesOf(await loadCollection(session, player)) : [];
  });
}

const CHANGES = {
  activate,
  release,
  hatch: (collection, _id, content, dice) => hatchNext(collection, content, dice),
} satisfies Record<string, typeof release>;

export function changeCreature(
  game: Game,
  visit: Visit,
  { change, id, turn }: { change: keyof typeof CHANGES; id: number; turn: string },
): Promise<CollectionResult | Refused> {
  return transact(game, visit, async (session) => {
    const player = await arrive(session);
    const { save, dice } = player;
    const collection = await loadCollection(session, player);
    if (turn !== save.collectionTurn) return { ...resultOf(session, player, collection), stale: true };
    if (change === 'release' && findCreature(collection, id) && (await isDuelling(session, player, id))) {
      return { refusal: { type: 'creature-duelling' } };
    }
    const step = CHANGES[change](collection, id, session.content, dice);
    if ('refusal' in step) return step;

    const news = packAll(step.events, save.name);
    save.collectionTurn = freshId();
    storeCollection(session, player, step.state);
    session.change(player, news);
    return { ...resultOf(session, player, step.state), news, hatched: hatchling(step.events) };
  });
}

async function isDuelling(session: Session, player: Player, creatureId: number): Promise<boolean> {
  const live = await liveDuelOf(session, player);
  return live?.creatureIds[live.duelists.indexOf(player.id)] === creatureId;
}

function resultOf({ content }: Session, { id, save }: Player, collection: Collection): CollectionResult {
  return {
    userId: id,
    name: save.name,
    turn: save.collectionTurn,
    collection,
    content,
    news: [],
    hatched: null,
  };
}
