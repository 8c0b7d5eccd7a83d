import type { Content } from '../game/content.js';
import { beginTry, type DailyResult, stepTry } from '../game/daily/try.js';
import type { Dice, DiceState } from '../game/dice.js';
import type { Refused } from '../game/step.js';
import { type Strategy, sightOf } from './sight.js';

/** A life is given up after this many moves: an owner's enemy may be unable to kill, or to die. */
export const LONGEST_LIFE = 5000;

/** A strategy that asks for what the rules refuse has a bug, which must not pass for a low score. */
export function allowed<T extends object>(step: T | Refused): T {
  if ('refusal' in step) throw new Error(`A strategy's move was refused: ${step.refusal.type}`);
  return step;
}

export function playDaily(
  strategy: Strategy,
  seed: DiceState,
  content: Content,
  dice: Dice,
): DailyResult & { moves: number } {
  const choose = strategy(dice);
  let daily = beginTry(0, seed, content);
  let moves = 0;
  for (; !daily.result; moves++) {
    const sight = sightOf(daily.run, daily.torch, content.rules);
    daily = allowed(stepTry(daily, moves < LONGEST_LIFE ? choose(sight) : { type: 'quit' }, content)).state;
  }
  return { ...daily.result, moves };
}
