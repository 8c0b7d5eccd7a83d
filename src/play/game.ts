import type { Keyv } from 'keyv';
import type { Content } from '../game/content.js';
import type { DiceState } from '../game/dice.js';
import type { Row } from '../store/row.js';
import type { Locks } from './locks.js';

/** What all actions share. None of it is game state: that is in the store alone. */
export interface Game {
  content: Content;
  keyv: Keyv<Row>;
  locks: Locks;
  clock: () => number;
  /** For a new save's dice, and a new duel's. */
  seed: () => DiceState;
  canAnswer?: () => boolean;
}

/** Who is acting, where, and in which interaction. */
export interface Visit {
  id: string;
  user: { id: string; name: string };
  guildId: string | null;
  /** Set for a button that only a hero is shown: pressing it must not bring an erased player back. */
  needsHero?: boolean;
}
