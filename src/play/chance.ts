import { randomBytes, randomInt } from 'node:crypto';
import type { DiceState } from '../game/dice.js';

export function seedFrom(bytes: Buffer): DiceState {
  return [0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset));
}

export function freshSeed(): DiceState {
  return seedFrom(randomBytes(16));
}

/** Ten letters and digits, for a turn or a duel. Two small numbers are quicker to spell than one large one. */
export function freshId(): string {
  const half = (): string => randomInt(36 ** 4, 36 ** 5).toString(36);
  return half() + half();
}
