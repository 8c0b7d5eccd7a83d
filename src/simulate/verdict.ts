import { count, percent } from './table.js';

/** A figure beside its target. */
export interface Verdict {
  what: string;
  figure: string;
  target: string;
  /** Null where there is nothing to compare, such as a single starter, or only a rough estimate. */
  met: boolean | null;
}

export function atMost(what: string, amount: number, most: number): Verdict {
  const figure = Number.isFinite(amount) ? count(amount) : 'too many to count';
  return { what, figure, target: most > 0 ? `${most} or fewer` : 'none', met: amount <= most };
}

export function within(what: string, shares: number[], leastPercent: number, mostPercent: number): Verdict {
  const range = mostPercent < 100 ? `${leastPercent}% to ${mostPercent}%` : `${leastPercent}% or more`;
  const target = leastPercent > 0 ? range : `${mostPercent}% or less`;
  if (shares.length === 0) return { what, figure: 'too few to compare', target, met: null };
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const figure = least === most ? percent(least) : `${percent(least)} to ${percent(most)}`;
  return { what, figure, target, met: least >= leastPercent / 100 && most <= mostPercent / 100 };
}

export function times(what: string, ratio: number, least: number): Verdict {
  const figure = Number.isFinite(ratio) ? `x${ratio.toFixed(2)}` : 'it scores 0';
  return { what, figure, target: `x${least} or more`, met: ratio >= least };
}
