import type { Story } from '../store/records/story.js';
import type { Message } from './message.js';
import { bold, plain } from './text.js';

export const COLOURS = {
  calm: 0x5865f2,
  fight: 0xed4245,
  lair: 0xe8590c,
  daily: 0x9b59b6,
  creature: 0x2ecc71,
  gold: 0xf1c40f,
  over: 0x6d6f78,
} as const;

const BAR_CELLS = 10;

/** Whoever lives has at least one cell, and whoever is hurt lacks at least one. */
function bar(value: number, most: number): string {
  const share = Math.min(BAR_CELLS - 1, Math.max(1, Math.round((BAR_CELLS * value) / most)));
  const full = value >= most ? BAR_CELLS : value > 0 ? share : 0;
  return '▰'.repeat(full) + '▱'.repeat(BAR_CELLS - full);
}

export function hpLine(name: string, { hp, maxHp }: { hp: number; maxHp: number }): string {
  return `${bar(hp, maxHp)} ${bold(name)} ${hp}/${maxHp} HP`;
}

/** For the lair's player, who has no maximum: the bar is full from `usual` up. */
export function openHpLine(name: string, hp: number, usual: number): string {
  return `${bar(hp, usual)} ${bold(name)} ${hp} HP`;
}

/** Leaves the rest of a scene room within a description's 4,096 characters. */
const STORY_CHARACTERS = 2_400;

/** The last move's lines stand out; those before it are small and grey. */
export function storyLines({ lines, fresh }: Story): string[] {
  const shown = lines.map((line, index) =>
    index < lines.length - fresh ? `-# ${plain(line)}` : plain(line),
  );
  let length = shown.reduce((sum, line) => sum + line.length + 1, 0);
  while (length > STORY_CHARACTERS) length -= (shown.shift() as string).length + 1;
  return shown;
}

/** A message of words alone. */
export function note(content: string): Message {
  return { content, embeds: [], components: [] };
}
