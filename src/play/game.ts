import type { Keyv } from 'keyv';
import { LRUCache } from 'lru-cache';
import type { Content } from '../game/content.js';
import type { DiceState } from '../game/dice.js';
import { Amendments } from '../store/amendments.js';
import type { Row } from '../store/row.js';
import { freshSeed } from './chance.js';
import { Locks } from './locks.js';

/** What all actions share. None of it is game state: that is in the store alone. */
export interface Game {
  content: Content;
  keyv: Keyv<Row>;
  locks: Locks;
  amendments: Amendments;
  /** The data that recent dailies are played with, by day. */
  dailies: LRUCache<number, Content>;
  clock: () => number;
  /** For a new save's dice, and a new duel's. */
  seed: () => DiceState;
  /** Asked just before a commit: a move whose answer can't be delivered is not saved. */
  canAnswer?: () => boolean;
}

export type GameParts = Pick<Game, 'content' | 'keyv'> & Partial<Pick<Game, 'clock' | 'seed'>>;

export function createGame({ content, keyv, clock = () => Date.now(), seed = freshSeed }: GameParts): Game {
  const dailies = new LRUCache<number, Content>({ max: 3 });
  return { content, keyv, clock, seed, dailies, locks: new Locks(), amendments: new Amendments(keyv) };
}

/** Who is acting, where, and in which interaction. */
export interface Visit {
  id: string;
  user: { id: string; name: string };
  guildId: string | null;
  /** Set for a button that only a hero is shown: pressing it must not bring an erased player back. */
  needsHero?: boolean;
}
