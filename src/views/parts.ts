import type { Story } from '../saves/story.js';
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

interface Health {
  hp: number;
  maxHp: number;
}

/** Whoever lives has at least one cell, and whoever is hurt lacks at least one. */
function bar({ hp, maxHp }: Health, cell: string): string {
  const share = Math.min(BAR_CELLS - 1, Math.max(1, Math.round((BAR_CELLS * hp) / maxHp)));
  const full = hp >= maxHp ? BAR_CELLS : hp > 0 ? share : 0;
  return cell.repeat(full) + '⬛'.repeat(BAR_CELLS - full);
}

/** The words, and the bar on a line of its own so that neither wraps on a phone. It turns amber when low. */
export function allyHp(name: string, health: Health, words = `${health.hp}/${health.maxHp}`): string {
  return `${bold(name)} ${words} HP\n${bar(health, health.hp * 3 > health.maxHp ? '🟩' : '🟧')}`;
}

export function foeHp(name: string, health: Health): string {
  return `${bold(name)} ${health.hp}/${health.maxHp} HP\n${bar(health, '🟥')}`;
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
