import type { Rules } from '../content.js';

/** Elo: the points that pass from the loser to the winner. An upset moves more. */
export function ratingSwing(winner: number, loser: number, rules: Rules): number {
  const expected = 1 / (1 + 10 ** ((loser - winner) / 400));
  return Math.round(rules.duels.ratingStake * (1 - expected));
}
