import type { SKRSContext2D } from '@napi-rs/canvas';
import { GOLD, RAINBOW, WHITE } from './palette.js';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

export type Point = [x: number, y: number];

const TURN = 2 * Math.PI;
const CORNER = 26;

export function fill(context: SKRSContext2D, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: SKRSContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function traceCircle(context: SKRSContext2D, { x, y, radius }: Circle): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
}

export function traceBox(context: SKRSContext2D, { x, y, width, height }: Box, corner: number): void {
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
}

export function traceLine(context: SKRSContext2D, points: Point[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

/** `waist` is the share of the radius at which the points meet. */
export function traceStar(
  context: SKRSContext2D,
  { x, y, radius }: Circle,
  points: number,
  waist: number,
): void {
  const corners = Array.from({ length: 2 * points }, (_, index): Point => {
    const reach = index % 2 ? radius * waist : radius;
    const angle = (index * TURN) / (2 * points);
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  traceLine(context, corners);
  context.closePath();
}

/** Cuts a disc into wedges that take the colours in turn; null leaves a wedge as it is. */
export function drawRays(
  context: SKRSContext2D,
  disc: Circle,
  count: number,
  colours: (string | null)[],
): void {
  for (let index = 0; index < count; index++) {
    const colour = colours[index % colours.length];
    if (!colour) continue;
    context.beginPath();
    context.moveTo(disc.x, disc.y);
    context.arc(disc.x, disc.y, disc.radius, ((index - 0.5) * TURN) / count, ((index + 0.5) * TURN) / count);
    fill(context, colour);
  }
}

export function drawSparkles(context: SKRSContext2D, places: [x: number, y: number, radius: number][]): void {
  places.forEach(([x, y, radius], index) => {
    traceStar(context, { x, y, radius }, 4, 0.32);
    fill(context, index % 2 ? WHITE : GOLD);
  });
}

/** A picture brings its own dark ground, so it reads on either theme. What follows is clipped to it. */
export function drawBackground(context: SKRSContext2D, size: Size, colour: string): void {
  traceBox(context, { x: 0, y: 0, ...size }, CORNER);
  fill(context, colour);
  context.clip();
}

/** Rays behind a creature: in its own colour, or the rainbow's for a special one. */
export function drawBackdrop(context: SKRSContext2D, disc: Circle, colour: string, special: boolean): void {
  context.globalAlpha = special ? 0.3 : 1;
  drawRays(context, disc, 24, special ? RAINBOW.flatMap((ray) => [ray, null]) : [colour, null]);
  context.globalAlpha = 1;
}

export function drawFrame(context: SKRSContext2D, { width, height }: Size, colour: string): void {
  traceBox(context, { x: 3, y: 3, width: width - 6, height: height - 6 }, CORNER - 3);
  stroke(context, colour, 7);
}
