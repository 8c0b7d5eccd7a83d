import { isDeepStrictEqual } from 'node:util';
import type { PackedEvent } from './events.js';

/** The latest events of one adventure or duel, for its scene. Each makes one line. */
export interface Story {
  events: PackedEvent[];
  /** How many at the end came from the last move. */
  fresh: number;
}

export const NO_STORY: Story = { events: [], fresh: 0 };

/** Older events stay only to fill the scene up to this many lines. */
const USUAL_LINES = 5;
const MOST_LINES = 10;

export function extendStory(story: Story, told: PackedEvent[]): Story {
  const events = withLastLevels(told);
  const fresh = Math.min(events.length, MOST_LINES);
  return { events: [...story.events, ...events].slice(-Math.max(USUAL_LINES, fresh)), fresh };
}

/** Of several levels that a creature gains at once, a message tells only the last. The log has them all. */
export function withLastLevels(events: PackedEvent[]): PackedEvent[] {
  return events.filter(
    ([type, creature, level], index) =>
      type !== 'levelled' || !isDeepStrictEqual(events[index + 1], [type, creature, Number(level) + 1]),
  );
}
