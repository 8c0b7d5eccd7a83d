import { randomBytes, randomInt } from 'node:crypto';
import type { DiceState } from '../game/dice.js';

export function seedFrom(bytes: Buffer): DiceState {
  return [0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset));
}

export function freshSeed(): DiceState {
  return seedFrom(randomBytes(16));
}

/** Ten letters and digits at most, for a turn or a duel. */
export function freshId(): string {
  return randomInt(2 ** 48 - 1).toString(36);
}
