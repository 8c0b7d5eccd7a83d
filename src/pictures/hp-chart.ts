import type { SKRSContext2D } from '@napi-rs/canvas';
import { MUTED } from './palette.js';
import type { Duelist } from './picture.js';
import { type Box, fill, type Point, stroke, traceBox, traceCircle, traceLine } from './shapes.js';
import { write } from './text.js';

export interface Pen {
  colour: string;
  dashed: boolean;
}

const PANEL = '#25273f';
const GRID = '#3a3d5c';

export function strokeWith(context: SKRSContext2D, { colour, dashed }: Pen): void {
  context.setLineDash(dashed ? [9, 13] : []);
  stroke(context, colour, dashed ? 6 : 7);
  context.setLineDash([]);
}

/** Each side's HP from the first move to the last, on one scale. */
export function drawHpChart(
  context: SKRSContext2D,
  box: Box,
  hpWord: string,
  lines: { side: Duelist; pen: Pen }[],
): void {
  traceBox(context, box, 16);
  fill(context, PANEL);
  const plot = { x: box.x + 76, y: box.y + 24, width: box.width - 100, height: box.height - 48 };
  const most = Math.max(1, ...lines.map(({ side }) => side.maxHp));

  [String(most), hpWord, '0'].forEach((label, index) => {
    const y = plot.y + (index * plot.height) / 2;
    context.fillStyle = GRID;
    context.fillRect(plot.x, y - 1, plot.width, 2);
    const place = { x: box.x + 6, y: y - 16, width: 60, height: 32 };
    write(context, label, place, { size: 26, colour: MUTED, align: 'right' });
  });

  for (const { side, pen } of lines) {
    // A duel forfeited before any move has one point, which is drawn as a level line.
    const values = side.hp.length > 1 ? side.hp : new Array<number>(2).fill(side.hp[0] ?? side.maxHp);
    const points = values.map(
      (hp, index): Point => [
        plot.x + (plot.width * index) / (values.length - 1),
        plot.y + plot.height * (1 - hp / most),
      ],
    );
    traceLine(context, points);
    strokeWith(context, pen);
    for (const [x, y] of points.slice(-1)) {
      traceCircle(context, { x, y, radius: pen.dashed ? 8 : 12 });
      fill(context, pen.colour);
    }
  }
}
