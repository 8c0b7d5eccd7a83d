/** The candidate that `word` is most likely a slip for, or null if none is close. Ignores letter case. */
export function nearest(word: string, candidates: readonly string[], maxSlips: number): string | null {
  let best: string | null = null;
  let fewest = maxSlips + 1;
  for (const candidate of candidates) {
    if (Math.abs(word.length - candidate.length) >= fewest) continue;
    const count = slips(word.toLowerCase(), candidate.toLowerCase());
    if (count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}

/** Letters added, dropped or changed, and neighbours swapped, between two words. */
function slips(a: string, b: string): number {
  const table: number[][] = [];
  const at = (i: number, j: number): number => table[i]?.[j] ?? Math.max(i, j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    table[i] = row;
    for (let j = 1; j <= b.length; j++) {
      const changed = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, isSwap ? at(i - 2, j - 2) + 1 : changed);
    }
  }
  return at(a.length, b.length);
}
