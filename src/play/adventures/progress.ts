import type { Adventure } from '../../game/adventure.js';
import type { GameEvent } from '../../game/events.js';

/** What an action did in one adventure. The save has been changed already. */
export interface Progress {
  adventure: Adventure;
  events: GameEvent[];
  /** Whether the adventure began anew, so that its old lines go. */
  begun?: boolean;
  /** Lines for the log alone. */
  recap?: string[];
}
