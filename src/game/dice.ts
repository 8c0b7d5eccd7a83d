import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Dice {
  /** A whole number from `min` to `max`, both included. */
  roll(min: number, max: number): number;
}

/** Four 32-bit words. Whoever knows them knows every roll to come, so they are never shown. */
export type DiceState = readonly number[];

export interface SavedDice extends Dice {
  state(): DiceState;
}

export function diceFrom(state: DiceState): SavedDice {
  const generator = xoroshiro128plusFromState(state);
  return {
    roll: (min: number, max: number): number => uniformInt(generator, min, max),
    state: (): DiceState => generator.getState(),
  };
}

/** A seed of its own for each list of labels, so that one thing's rolls never shift another's. */
export function deriveSeed(seed: DiceState, ...labels: number[]): DiceState {
  let carry = labels.reduce((mixed, label) => scramble(mixed + label + 1), labels.length);
  return seed.map((word) => {
    carry = scramble((word ^ carry) + 0x9e3779b9);
    return carry;
  });
}

/** Spreads each bit of a 32-bit word over all of them. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function oneIn(odds: number, dice: Dice): boolean {
  return dice.roll(1, odds) === 1;
}

export function pick<T>(choices: readonly T[], dice: Dice): T {
  const choice = choices[dice.roll(0, choices.length - 1)];
  if (choice === undefined) throw new RangeError('There is nothing to pick from');
  return choice;
}

/** So many different ones in a random order, or all of them if there are fewer. */
export function pickSome<T>(choices: readonly T[], count: number, dice: Dice): T[] {
  const left = [...choices];
  const picked: T[] = [];
  while (picked.length < count && left.length > 0)
    picked.push(...left.splice(dice.roll(0, left.length - 1), 1));
  return picked;
}
