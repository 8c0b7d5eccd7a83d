import type { Adventure } from '../../game/adventure.js';
import type { Content } from '../../game/content.js';
import type { OwnedCreature } from '../../game/creatures/collection.js';
import type { GameEvent } from '../../game/events.js';
import type { Save } from '../../saves/save.js';

/** One adventure as it stands, with what the action that led here has to add. */
export interface Scene {
  userId: string;
  save: Save;
  /** The current one, or the one that has just ended. */
  adventure: Adventure;
  content: Content;
  now: number;
  /** The hero was made by this action. */
  welcome: boolean;
  events: GameEvent[];
  hatched: OwnedCreature | null;
  /** Lines that belong to no adventure. */
  news: string[];
  /** It is shown for a button that was out of date. */
  outdated?: boolean;
}
