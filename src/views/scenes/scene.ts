import type { Adventure } from '../../game/adventure.js';
import type { Content } from '../../game/content.js';
import type { OwnedCreature } from '../../game/creatures/collection.js';
import type { Bout } from '../../store/records/bout.js';
import type { Save } from '../../store/records/save.js';
import type { GameEvent } from '../lines.js';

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
  /** A duel that this action found overdue. */
  settled: Bout | null;
  /** Lines that belong to no adventure. */
  news?: string[];
}
