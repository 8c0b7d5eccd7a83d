import type { Content } from '../content.js';
import type { Dice } from '../dice.js';
import type { Refused, Step } from '../step.js';
import { addEgg, type Collection, type CollectionEvent, type Egg, foundSpecies } from './collection.js';

export interface IndexReward {
  /** The species that it takes. */
  found: number;
  egg: Egg;
  count: number;
}

export type IndexEvent = { type: 'claimed-reward' } & IndexReward;

const REWARDS = [
  { share: 1 / 4, egg: 'lucky', count: 1 },
  { share: 1 / 2, egg: 'special', count: 1 },
  { share: 1, egg: 'special', count: 3 },
] as const;

/** The first reward that has not been claimed, whether or not it has been earned. */
export function nextReward({ claimed = 0 }: Collection, { species }: Content): IndexReward | null {
  const reward = REWARDS[claimed];
  if (!reward) return null;
  return { found: Math.ceil(species.length * reward.share), egg: reward.egg, count: reward.count };
}

export function earnedReward(collection: Collection, content: Content): IndexReward | null {
  const reward = nextReward(collection, content);
  return reward && foundSpecies(collection, content).length >= reward.found ? reward : null;
}

export function claimReward(
  collection: Collection,
  content: Content,
  dice: Dice,
): Step<Collection, IndexEvent | CollectionEvent> | Refused {
  const reward = earnedReward(collection, content);
  if (!reward) return { refusal: { type: 'no-reward' } };
  let state: Collection = { ...collection, claimed: (collection.claimed ?? 0) + 1 };
  const events: (IndexEvent | CollectionEvent)[] = [{ type: 'claimed-reward', ...reward }];
  for (let given = 0; given < reward.count; given++) {
    const step = addEgg(state, reward.egg, content, dice);
    state = step.state;
    events.push(...step.events);
  }
  return { state, events };
}
