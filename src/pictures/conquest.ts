import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawIcon } from './draw-icon.js';
import { GOLD, NIGHT, WHITE } from './palette.js';
import type { Subject } from './picture.js';
import { drawPortrait } from './portrait.js';
import { drawBackdrop, drawBackground, drawFrame, drawSparkles, type Size } from './shapes.js';
import { write, writeBadge } from './text.js';

export const CONQUEST: Size = { width: 640, height: 400 };

const MIDDLE = CONQUEST.width / 2;
const RAYS = '#3b3522';

/** The leader's place, and then its teammates'. */
const PLACES = [
  { x: MIDDLE - 85, y: 146, size: 170 },
  { x: MIDDLE - 225, y: 186, size: 124 },
  { x: MIDDLE + 101, y: 186, size: 124 },
];

const SPARKLES: [x: number, y: number, radius: number][] = [
  [58, 132, 24],
  [190, 126, 14],
  [584, 140, 22],
  [452, 120, 16],
  [64, 342, 16],
  [578, 340, 18],
];

/** The team that came through, with a crown on its leader. */
export function drawConquest(
  context: SKRSContext2D,
  team: Subject[],
  words: { title: string; score: string },
): void {
  drawBackground(context, CONQUEST, NIGHT);
  drawBackdrop(context, { x: MIDDLE, y: 230, radius: 640 }, RAYS, false);
  drawSparkles(context, SPARKLES);
  PLACES.forEach(({ x, y, size }, place) => {
    const subject = team[place];
    if (subject) drawPortrait(context, subject, x, y, size);
  });
  drawIcon(context, 'crown', { x: MIDDLE, y: 128, radius: 50 }, GOLD, NIGHT);
  write(
    context,
    words.title,
    { x: 30, y: 16, width: 580, height: 70 },
    { size: 56, colour: WHITE, align: 'center' },
  );
  writeBadge(context, words.score, { x: MIDDLE - 150, y: 324, width: 300, height: 56 }, GOLD, NIGHT);
  drawFrame(context, CONQUEST, GOLD);
}
