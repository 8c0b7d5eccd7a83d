import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawIcon } from './draw-icon.js';
import { legible } from './font.js';
import { GOLD, NIGHT, paletteOf, WHITE } from './palette.js';
import type { CardWords, Stats, Subject } from './picture.js';
import { drawPortrait } from './portrait.js';
import {
  drawBackdrop,
  drawBackground,
  drawFrame,
  drawSparkles,
  fill,
  type Size,
  traceBox,
} from './shapes.js';
import { write, writeBadge } from './text.js';

export const CARD: Size = { width: 640, height: 360 };

const COLUMN = { x: 304, width: 308 };

const ROWS = [
  { stat: 'maxHp', word: 'hp', icon: 'hearts', colour: '#ff8095' },
  { stat: 'attack', word: 'attack', icon: 'broadsword', colour: '#ffc062' },
  { stat: 'defence', word: 'defence', icon: 'shield', colour: '#7cc4ff' },
] as const;

export function drawCard(context: SKRSContext2D, subject: Subject, stats: Stats, words: CardWords): void {
  const palette = paletteOf(subject);
  const { special } = subject;
  drawBackground(context, CARD, special ? NIGHT : palette.ground);
  drawBackdrop(context, { x: 156, y: 156, radius: 640 }, palette.glow, special);
  drawPortrait(context, subject, 26, 26, 260);

  const name = legible(subject.name);
  const level = legible(words.level);
  const title = name || level;
  const style = { size: 54, colour: special ? GOLD : WHITE, align: 'center' } as const;
  write(context, title, { ...COLUMN, y: 20, height: 92 }, style);

  // The badge has the level unless the title took it.
  const parts = [special && legible(words.special), level ? name && level : String(stats.level)];
  const label = parts.filter(Boolean).join(' · ');
  const width = Math.min(264, 64 + 18 * label.length);
  const badge = { x: 156 - width / 2, y: 290, width, height: 46 };
  writeBadge(context, label, badge, special ? GOLD : palette.pale, special ? NIGHT : palette.ink);
  if (special) {
    drawSparkles(context, [
      [274, 262, 13],
      [26, 140, 9],
    ]);
  }

  ROWS.forEach(({ stat, word, icon, colour }, index) => {
    const row = { ...COLUMN, y: (title ? 120 : 72) + index * 75, height: 66 };
    traceBox(context, row, 18);
    fill(context, special ? '#0e0f1c' : palette.ink);
    drawIcon(context, icon, { x: row.x + 38, y: row.y + 33, radius: 22 }, colour, palette.ink);
    const value = String(stats[stat]);
    const room = Math.min(132, 29 * value.length);
    const beside = { ...row, x: row.x + 72, width: 208 - room };
    write(context, words[word], beside, { size: 32, colour, align: 'left' });
    write(
      context,
      value,
      { ...row, x: row.x + 288 - room, width: room },
      { size: 46, colour: WHITE, align: 'right' },
    );
  });
  drawFrame(context, CARD, special ? GOLD : palette.main);
}
