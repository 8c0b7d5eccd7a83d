/** By nearest rank. NaN if there are no values. */
export function percentile(values: number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Each figure's own median. */
export function medians<Name extends string>(samples: Record<Name, number>[]): Record<Name, number> {
  const names = Object.keys(samples[0] ?? {}) as Name[];
  const entries = names.map((name) => [name, median(samples.map((sample) => sample[name]))]);
  return Object.fromEntries(entries);
}

/**
 * How far a ratio to `base` fell from `before` to `after`: the median of each round's own fall. A round's turns are
 * seconds apart, so a machine's slow minute cancels out, as it does not between medians that come from different rounds.
 */
export function fallInRatio(base: number[], before: number[], after: number[]): number {
  return median(base.map((rate, round) => ((before[round] as number) - (after[round] as number)) / rate));
}
