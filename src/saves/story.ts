/** The latest lines of one adventure or duel, for its scene. */
export interface Story {
  lines: string[];
  /** How many at the end came from the last move. */
  fresh: number;
}

export const NO_STORY: Story = { lines: [], fresh: 0 };

/** Older lines stay only to fill the scene up to this many. */
const USUAL_LINES = 5;
const MOST_LINES = 10;

export function extendStory(story: Story, lines: string[]): Story {
  const fresh = Math.min(lines.length, MOST_LINES);
  return { lines: [...story.lines, ...lines].slice(-Math.max(USUAL_LINES, fresh)), fresh };
}
