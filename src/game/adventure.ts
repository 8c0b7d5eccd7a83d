import type { Move } from './maze/run.js';

/** A hero keeps all three apart, and one is current. */
export type Adventure = 'maze' | 'lair' | 'daily';

export type AdventureAction =
  | Move
  | { type: 'enter'; adventure: Adventure }
  /** Shows the current scene, and changes nothing. */
  | { type: 'look' };
