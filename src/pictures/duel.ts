import type { SKRSContext2D } from '@napi-rs/canvas';
import { legibleName } from './font.js';
import { drawHpChart, type Pen, strokeWith } from './hp-chart.js';
import { write, writeBadge } from './lettering.js';
import { stampMedallion } from './medallion.js';
import { GOLD, lookAlike, MUTED, NIGHT, paletteOf, WHITE } from './palette.js';
import type { Duelist } from './picture.js';
import { fill, type Size, traceBox, traceLine } from './shapes.js';

export const DUEL: Size = { width: 600, height: 420 };

const MARGIN = 18;
const HALF = 270;
const MEDALLION = 124;

/** The loser's line is dashed, and white if the two colours are close, as in a mirror duel. */
function pensFor(winner: Duelist, loser: Duelist): [winner: Pen, loser: Pen] {
  const won = paletteOf(winner.subject);
  const lost = paletteOf(loser.subject);
  const alike = lookAlike(won, lost);
  return [
    { colour: alike && won.hue === null ? GOLD : won.bright, dashed: false },
    { colour: alike ? WHITE : lost.bright, dashed: true },
  ];
}

function drawSide(
  context: SKRSContext2D,
  side: Duelist,
  align: 'left' | 'right',
  won: boolean,
  pen: Pen,
): void {
  const left = align === 'left';
  const x = left ? MARGIN : DUEL.width - MARGIN - HALF;
  const name = legibleName(side.subject.name);
  write(context, name, { x, y: 10, width: HALF, height: 54 }, { size: 38, colour: pen.colour, align });
  // The chart's key.
  traceLine(context, [
    [x + 3, 69],
    [x + HALF - 3, 69],
  ]);
  strokeWith(context, pen);
  stampMedallion(context, side.subject, left ? x - 3 : x + HALF + 3 - MEDALLION, 80, MEDALLION);

  const column = { x: left ? x + MEDALLION + 2 : x, width: HALF - MEDALLION - 2 };
  const hp = side.hp.at(-1) ?? side.maxHp;
  const outcome = won ? 'Winner' : hp > 0 ? 'Forfeited' : 'Fainted';
  writeBadge(context, outcome, { ...column, y: 86, height: 42 }, won ? GOLD : '#3a3d5c', won ? NIGHT : WHITE);
  const style = { size: 28, colour: WHITE, align: 'center' } as const;
  write(context, `${hp}/${side.maxHp} HP`, { ...column, y: 134, height: 34 }, style);
  write(
    context,
    `Level ${side.level}`,
    { ...column, y: 167, height: 34 },
    { ...style, size: 26, colour: MUTED },
  );
}

export function drawDuel(context: SKRSContext2D, sides: [Duelist, Duelist], winner: 0 | 1): void {
  const won = sides[winner];
  const lost = sides[winner === 0 ? 1 : 0];
  const [winnerPen, loserPen] = pensFor(won, lost);
  traceBox(context, { x: 0, y: 0, ...DUEL }, 26);
  fill(context, NIGHT);
  drawSide(context, won, winner === 0 ? 'left' : 'right', true, winnerPen);
  drawSide(context, lost, winner === 0 ? 'right' : 'left', false, loserPen);
  // The dashes go on top, so that both lines show where they run together.
  drawHpChart(context, { x: MARGIN, y: 214, width: DUEL.width - 2 * MARGIN, height: 188 }, [
    { side: won, pen: winnerPen },
    { side: lost, pen: loserPen },
  ]);
}
