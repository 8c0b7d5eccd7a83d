import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawIcon, iconBottom } from './draw-icon.js';
import { legible } from './font.js';
import { DEEP_GOLD, GOLD, NIGHT, type Palette, paletteOf, WHITE } from './palette.js';
import type { HatchingWords, Subject } from './picture.js';
import {
  drawBackdrop,
  drawBackground,
  drawFrame,
  drawSparkles,
  fill,
  type Point,
  type Size,
  stroke,
  traceCircle,
  traceLine,
} from './shapes.js';
import { write, writeBadge } from './text.js';

export const HATCHING: Size = { width: 640, height: 360 };

const COLUMN = { x: 326, width: 288 };

const SPARKLES: [x: number, y: number, radius: number][] = [
  [292, 56, 26],
  [42, 190, 18],
  [190, 34, 12],
  [322, 306, 16],
  [42, 310, 14],
];

/** Half a shell, broken along y = 0 and 200 wide. */
function traceShell(context: SKRSContext2D, depth: number): void {
  traceLine(
    context,
    [0, 16, -10, 18, -6, 20, -10, 14, 0].map((y, index): Point => [index * 25 - 100, y]),
  );
  context.ellipse(0, 0, 100, depth, 0, 0, Math.PI);
  context.closePath();
}

function drawShell(context: SKRSContext2D, depth: number, palette: Palette, special: boolean): void {
  traceShell(context, depth);
  fill(context, special ? GOLD : '#fff6e3');
  context.save();
  context.clip();
  for (const [x, y, radius] of [
    [-58, 46, 15],
    [4, 70, 12],
    [56, 40, 18],
    [-8, 36, 6],
  ] as const) {
    traceCircle(context, { x, y: (y * depth) / 90, radius });
    fill(context, special ? DEEP_GOLD : palette.main);
  }
  context.restore();
  traceShell(context, depth);
  stroke(context, palette.ink, 7);
}

function drawEgg(context: SKRSContext2D, subject: Subject, palette: Palette): void {
  const { special } = subject;
  drawBackdrop(context, { x: 176, y: 170, radius: 640 }, palette.glow, special);

  context.save();
  context.translate(68, 72);
  context.rotate(Math.PI - 0.7);
  context.scale(0.5, 0.5);
  drawShell(context, 100, palette, special);
  context.restore();

  // The shell's inside, and the hatchling: a tall one stands in it, a flat one rests on the rim.
  context.beginPath();
  context.ellipse(182, 248, 108, 26, 0, 0, 2 * Math.PI);
  fill(context, special ? DEEP_GOLD : '#c9b896');
  stroke(context, palette.ink, 7);
  const hatchling = { x: 182, y: 204 - 38 * iconBottom(subject.icon), radius: 104 };
  drawIcon(context, subject.icon, hatchling, palette.bright, palette.ink);

  context.save();
  context.translate(182, 244);
  context.scale(1.12, 1.12);
  drawShell(context, 84, palette, special);
  context.restore();
  if (special) drawSparkles(context, SPARKLES);
}

export function drawHatching(context: SKRSContext2D, subject: Subject, words: HatchingWords): void {
  const palette = paletteOf(subject);
  const { special } = subject;
  const name = legible(subject.name);
  const title = name || legible(words.hatched);
  const greeting = name && legible(words.greeting);
  const badge = title && special ? legible(words.special) : '';
  drawBackground(context, HATCHING, special ? NIGHT : palette.ground);

  // With no words beside it, the egg takes the middle.
  context.save();
  if (!title) context.translate(138, 0);
  drawEgg(context, subject, palette);
  context.restore();

  const top = (greeting ? 150 : 124) - (badge ? 26 : 0);
  const large = { size: 60, colour: special ? GOLD : WHITE, align: 'center' } as const;
  const small = { size: 38, colour: special ? WHITE : palette.bright, align: 'center' } as const;
  write(context, greeting, { ...COLUMN, y: top - 62, height: 68 }, small);
  write(context, title, { ...COLUMN, y: top, height: 112 }, large);
  writeBadge(context, badge, { x: 360, y: top + 120, width: 220, height: 54 }, GOLD, NIGHT);
  drawFrame(context, HATCHING, special ? GOLD : palette.main);
}
