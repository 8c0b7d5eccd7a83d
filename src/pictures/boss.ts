import type { SKRSContext2D } from '@napi-rs/canvas';
import { type BossHealth, isEnraged } from '../game/boss/sortie-state.js';
import { drawIcon } from './draw-icon.js';
import { legible } from './font.js';
import { NIGHT, paletteOf, WHITE } from './palette.js';
import type { Subject } from './picture.js';
import { drawPortrait } from './portrait.js';
import {
  type Box,
  drawBackdrop,
  drawBackground,
  drawFrame,
  fill,
  type Size,
  stroke,
  traceBox,
  traceLine,
} from './shapes.js';
import { write, writeBadge } from './text.js';

/** Wide and low, so that it leaves a phone's screen to the text. */
export const BOSS: Size = { width: 700, height: 200 };

const COLUMN = { x: 204, width: 470 };
const BAR: Box = { ...COLUMN, y: 86, height: 36 };
const RAGE = '#ff5a4f';

/** `words` are such as "Tier 3" and "1,200/2,000 HP". An enraged boss is red and aflame, and a fallen one crossed out. */
export function drawBoss(
  context: SKRSContext2D,
  subject: Subject,
  health: BossHealth,
  words: Record<'tier' | 'hp', string>,
): void {
  const palette = paletteOf(subject);
  const { hp, maxHp, enrageBelowPercent } = health;
  const enraged = hp > 0 && isEnraged(health);
  drawBackground(context, BOSS, palette.ground);
  drawBackdrop(context, { x: 102, y: 100, radius: 720 }, palette.glow, false);
  context.globalAlpha = hp > 0 ? 1 : 0.35;
  drawPortrait(context, subject, 18, 16, 168);
  context.globalAlpha = 1;
  if (hp === 0) drawIcon(context, 'cross-mark', { x: 102, y: 100, radius: 62 }, RAGE, NIGHT);
  if (enraged) drawIcon(context, 'flame', { x: 160, y: 154, radius: 30 }, RAGE, NIGHT);

  write(context, subject.name, { ...COLUMN, y: 14, height: 66 }, { size: 48, colour: WHITE, align: 'left' });
  drawBar(context, hp / maxHp, enraged ? RAGE : palette.bright, enrageBelowPercent / 100);

  const line = { y: 134, height: 46 };
  const label = legible(words.tier);
  const width = Math.min(170, 44 + 14 * label.length);
  writeBadge(context, label, { ...line, x: COLUMN.x, width }, enraged ? RAGE : palette.pale, palette.ink);
  const beside = { ...line, x: COLUMN.x + width + 12, width: COLUMN.width - width - 12 };
  write(context, legible(words.hp) || `${hp}/${maxHp}`, beside, { size: 34, colour: WHITE, align: 'right' });
  drawFrame(context, BOSS, enraged ? RAGE : palette.main);
}

/** With a notch where the boss will enrage. The last HP still shows. */
function drawBar(context: SKRSContext2D, share: number, colour: string, threshold: number): void {
  const corner = 10;
  traceBox(context, BAR, corner);
  fill(context, NIGHT);
  if (share > 0) {
    traceBox(context, { ...BAR, width: Math.max(corner, BAR.width * share) }, corner);
    fill(context, colour);
  }
  if (threshold === 0 || share < threshold) return;
  const x = BAR.x + BAR.width * threshold;
  traceLine(context, [
    [x, BAR.y + 2],
    [x, BAR.y + BAR.height - 2],
  ]);
  stroke(context, NIGHT, 4);
}
