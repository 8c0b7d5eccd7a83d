import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawIcon } from './draw-icon.js';
import { DEEP_GOLD, GOLD, paletteOf, RAINBOW, WHITE } from './palette.js';
import type { Subject } from './picture.js';
import { type Circle, drawRays, fill, stroke, traceCircle, traceStar } from './shapes.js';

// Both are drawn about the origin, in a square of 200.
const disc = (radius: number): Circle => ({ x: 0, y: 0, radius });

function drawPlain(context: SKRSContext2D, subject: Subject): void {
  const palette = paletteOf(subject);
  traceCircle(context, disc(97));
  fill(context, palette.ink);
  traceCircle(context, disc(88));
  fill(context, palette.main);
  stroke(context, palette.bright, 7);
  drawIcon(context, subject.icon, disc(64), palette.pale, palette.ink);
}

/** Differs from the plain one in outline as well as colour, since a plain species may be golden too. */
function drawSpecial(context: SKRSContext2D, subject: Subject): void {
  const palette = paletteOf(subject);
  traceStar(context, disc(97), 16, 0.85);
  fill(context, GOLD);
  stroke(context, DEEP_GOLD, 3);
  drawRays(context, disc(76), 12, RAINBOW);
  traceCircle(context, disc(76));
  stroke(context, palette.ink, 4);
  drawIcon(context, subject.icon, disc(60), palette.pale, palette.ink);
  for (const [x, y, radius] of [
    [68, -68, 28],
    [-72, 68, 22],
    [-74, -72, 15],
  ] as const) {
    traceStar(context, { x, y, radius }, 4, 0.34);
    stroke(context, palette.ink, 6);
    fill(context, WHITE);
  }
}

/** A subject's round portrait, in the square whose top left corner is given. */
export function drawPortrait(
  context: SKRSContext2D,
  subject: Subject,
  x: number,
  y: number,
  size: number,
): void {
  context.save();
  context.translate(x + size / 2, y + size / 2);
  context.scale(size / 200, size / 200);
  context.lineJoin = 'round';
  (subject.special ? drawSpecial : drawPlain)(context, subject);
  context.restore();
}
