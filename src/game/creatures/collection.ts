import type { Content, Species } from '../content.js';
import { type Dice, oneIn, pick } from '../dice.js';
import type { Refused, Step } from '../step.js';
import { type CuteCreature, newCreature } from './creature.js';

export interface OwnedCreature extends CuteCreature {
  /** Counted up within a collection, and never used twice. */
  id: number;
}

/** A lucky egg has the better odds of a special creature. */
export type Egg = 'plain' | 'lucky';

export interface Collection {
  active: OwnedCreature;
  resting: OwnedCreature[];
  /** Eggs that wait for room. */
  eggs: Record<Egg, number>;
  lastId: number;
}

export type CollectionEvent =
  | { type: 'hatched'; creature: OwnedCreature }
  | { type: 'egg-waits' }
  | { type: 'activated' | 'released' | 'chose-starter'; species: string };

type CollectionStep = Step<Collection, CollectionEvent>;

const STARTER_ID = 1;

export function startersOf(content: Content): Species[] {
  return content.species.filter((species) => species.starter);
}

export function beginCollection(starter: Species): Collection {
  const active = { ...newCreature(starter), id: STARTER_ID };
  return { active, resting: [], eggs: { plain: 0, lucky: 0 }, lastId: STARTER_ID };
}

/** In the order in which they came. */
export function creaturesOf({ active, resting }: Collection): OwnedCreature[] {
  return [active, ...resting].sort((a, b) => a.id - b.id);
}

export function findCreature({ active, resting }: Collection, id: number): OwnedCreature | undefined {
  return active.id === id ? active : resting.find((creature) => creature.id === id);
}

/** Puts a creature in the place of the one with its id. */
export function withCreature(collection: Collection, creature: OwnedCreature): Collection {
  const swap = (old: OwnedCreature): OwnedCreature => (old.id === creature.id ? creature : old);
  return { ...collection, active: swap(collection.active), resting: collection.resting.map(swap) };
}

export function swapStarter(collection: Collection, species: Species): CollectionStep | Refused {
  const starter = findCreature(collection, STARTER_ID);
  if (starter?.species === species.name) return { state: collection, events: [] };
  if (!starter || starter.exp > 0) return { refusal: { type: 'starter-trained' } };
  return {
    state: withCreature(collection, { ...newCreature(species), id: STARTER_ID }),
    events: [{ type: 'chose-starter', species: species.name }],
  };
}

export function activate(collection: Collection, id: number): CollectionStep | Refused {
  const active = findCreature(collection, id);
  if (!active) return { refusal: { type: 'unknown-creature' } };
  const resting = creaturesOf(collection).filter((creature) => creature.id !== id);
  return {
    state: { ...collection, active, resting },
    events: [{ type: 'activated', species: active.species }],
  };
}

/** If the active creature leaves, the most experienced one takes over. A waiting egg fills the gap. */
export function release(
  collection: Collection,
  id: number,
  content: Content,
  dice: Dice,
): CollectionStep | Refused {
  const leaving = findCreature(collection, id);
  if (!leaving) return { refusal: { type: 'unknown-creature' } };
  const staying = creaturesOf(collection).filter((creature) => creature !== leaving);
  if (staying.length === 0) return { refusal: { type: 'last-creature' } };

  const events: CollectionEvent[] = [{ type: 'released', species: leaving.species }];
  let { active } = collection;
  if (active === leaving) {
    active = staying.reduce((best, creature) => (creature.exp > best.exp ? creature : best));
    events.push({ type: 'activated', species: active.species });
  }
  const resting = staying.filter((creature) => creature !== active);
  const hatching = hatchNext({ ...collection, active, resting }, content, dice);
  return { state: hatching.state, events: [...events, ...hatching.events] };
}

export function addEgg(collection: Collection, egg: Egg, content: Content, dice: Dice): CollectionStep {
  const eggs = { ...collection.eggs, [egg]: collection.eggs[egg] + 1 };
  const step = hatchNext({ ...collection, eggs }, content, dice);
  return step.events.length > 0 ? step : { state: step.state, events: [{ type: 'egg-waits' }] };
}

export function waitingEggs({ eggs }: Collection): number {
  return eggs.plain + eggs.lucky;
}

/** Between moves this holds only after an owner has made collections larger. */
export function canHatch(collection: Collection, { rules }: Content): boolean {
  return waitingEggs(collection) > 0 && collection.resting.length + 1 < rules.eggs.collectionSize;
}

/** Hatches one waiting egg, a lucky one first, if there is room. */
export function hatchNext(collection: Collection, content: Content, dice: Dice): CollectionStep {
  if (!canHatch(collection, content)) return { state: collection, events: [] };
  const { species, rules } = content;
  const { resting, eggs } = collection;
  const egg: Egg = eggs.lucky > 0 ? 'lucky' : 'plain';
  const odds = egg === 'lucky' ? rules.eggs.threeStarSpecialOneIn : rules.eggs.specialOneIn;
  const creature = { ...newCreature(pick(species, dice), oneIn(odds, dice)), id: collection.lastId + 1 };
  return {
    state: {
      ...collection,
      resting: [...resting, creature],
      eggs: { ...eggs, [egg]: eggs[egg] - 1 },
      lastId: creature.id,
    },
    events: [{ type: 'hatched', creature }],
  };
}
