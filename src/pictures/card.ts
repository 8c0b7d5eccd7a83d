import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawEmblem } from './emblem.js';
import { legibleName } from './font.js';
import { write, writeBadge } from './lettering.js';
import { drawMedallion } from './medallion.js';
import { GOLD, NIGHT, paletteOf, WHITE } from './palette.js';
import type { Stats, Subject } from './picture.js';
import { drawFrame, drawGlory, drawGround, drawSparkles, fill, type Size, traceBox } from './shapes.js';

export const CARD: Size = { width: 640, height: 360 };

const COLUMN = { x: 304, width: 308 };

const ROWS = [
  { stat: 'maxHp', label: 'HP', icon: 'hearts', colour: '#ff8095' },
  { stat: 'attack', label: 'ATK', icon: 'broadsword', colour: '#ffc062' },
  { stat: 'defence', label: 'DEF', icon: 'shield', colour: '#7cc4ff' },
] as const;

export function drawCard(context: SKRSContext2D, subject: Subject, stats: Stats): void {
  const palette = paletteOf(subject);
  const { special } = subject;
  drawGround(context, CARD, special ? NIGHT : palette.ground);
  drawGlory(context, { x: 156, y: 156, radius: 640 }, palette.glow, special);
  drawMedallion(context, subject, 26, 26, 260);

  const level = `Level ${stats.level}`;
  const name = legibleName(subject.name);
  const title = { size: 54, colour: special ? GOLD : WHITE, align: 'center' } as const;
  write(context, name || level, { ...COLUMN, y: 20, height: 92 }, title);

  const badge = { x: 30, y: 290, width: 252, height: 46 };
  if (special) {
    writeBadge(context, name ? `Special · Lv ${stats.level}` : 'Special', badge, GOLD, NIGHT);
    drawSparkles(context, [
      [274, 262, 13],
      [26, 140, 9],
    ]);
  } else if (name) {
    writeBadge(context, level, { ...badge, x: 61, width: 190 }, palette.pale, palette.ink);
  }

  ROWS.forEach(({ stat, label, icon, colour }, index) => {
    const row = { ...COLUMN, y: 120 + index * 75, height: 66 };
    traceBox(context, row, 18);
    fill(context, special ? '#0e0f1c' : palette.ink);
    drawEmblem(context, icon, { x: row.x + 38, y: row.y + 33, radius: 22 }, colour, palette.ink);
    write(context, label, { ...row, x: row.x + 74, width: 80 }, { size: 32, colour, align: 'left' });
    const value = { ...row, x: row.x + 156, width: 132 };
    write(context, String(stats[stat]), value, { size: 46, colour: WHITE, align: 'right' });
  });
  drawFrame(context, CARD, special ? GOLD : palette.main);
}
