import distance from 'damerau-levenshtein';

/**
 * The candidate that `word` is most likely a typo for, or null if none is close. Ignores letter case.
 * A letter added, dropped or changed is one edit, and so is a swap of two neighbours.
 */
export function nearest(word: string, candidates: readonly string[], maxEdits: number): string | null {
  const [best] = candidates
    // The word may be a whole pasted line, and measuring takes the square of its length.
    .filter((candidate) => Math.abs(word.length - candidate.length) <= maxEdits)
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate.toLowerCase()).steps }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= maxEdits ? best.candidate : null;
}
