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
import { boutKey } from '../saves/bout.js';
import type { Menagerie } from '../views/creatures.js';
import { narrate } from '../views/lines.js';
import { arrive } from './arrival.js';
import { freshId } from './chance.js';
import { hatchling, loadCollection, storeCollection } from './collection.js';
import type { Game, Visit } from './game.js';
import type { Adventurer, Session } from './session.js';
import { transact } from './transact.js';

export function viewCreatures(game: Game, visit: Visit): Promise<Menagerie> {
  return transact(game, visit, async (session) => {
    const adventurer = await arrive(session);
    return menagerieOf(session, adventurer, await loadCollection(session, adventurer));
  });
}

/** For autocomplete, which makes no hero and changes nothing. */
export function listCreatures(game: Game, visit: Visit): Promise<OwnedCreature[]> {
  return transact(game, visit, async (session) => {
    const adventurer = await session.open(visit.user.id);
    return adventurer ? creaturesOf(await loadCollection(session, adventurer)) : [];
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
): Promise<{ menagerie: Menagerie; stale: boolean } | Refused> {
  return transact(game, visit, async (session) => {
    const adventurer = await arrive(session);
    const { save, dice } = adventurer;
    const collection = await loadCollection(session, adventurer);
    if (turn !== save.collectionTurn)
      return { menagerie: menagerieOf(session, adventurer, collection), stale: true };
    if (change === 'release' && findCreature(collection, id) && (await isDuelling(session, adventurer, id))) {
      return { refusal: { type: 'creature-duelling' } };
    }
    const step = CHANGES[change](collection, id, session.content, dice);
    if ('refusal' in step) return step;

    const news = narrate(step.events, save.name);
    save.collectionTurn = freshId();
    storeCollection(session, adventurer, step.state);
    session.change(adventurer, news);
    const menagerie = {
      ...menagerieOf(session, adventurer, step.state),
      news,
      hatched: hatchling(step.events),
    };
    return { menagerie, stale: false };
  });
}

async function isDuelling(
  { transaction }: Session,
  { id, save }: Adventurer,
  creatureId: number,
): Promise<boolean> {
  const live = save.duel === null ? undefined : await transaction.read(boutKey(save.duel));
  return live?.creatureIds[live.duelists.indexOf(id)] === creatureId;
}

function menagerieOf({ content }: Session, { id, save }: Adventurer, collection: Collection): Menagerie {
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
