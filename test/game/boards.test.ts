import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, isShort, rankOf, SHOWN_ENTRIES, withChange } from '../../src/game/boards/board.js';

const change = fc.record({ user: fc.nat(80), score: fc.option(fc.nat(40)) });

test('a board that is mended change by change ranks everyone as one made from scratch would', () => {
  let remade = 0;
  const mend = (changes) => {
    // In the order in which they reached their scores.
    const all = new Map();
    const whole = () =>
      boardOf(
        0,
        [...all.values()].sort((a, b) => b.score - a.score),
      );
    let board = whole();
    for (const { user, score } of changes) {
      const before = all.get(user) ?? null;
      if (before?.score === score || (!before && score === null)) continue;
      const after = score === null ? null : { userId: `${user}`, name: 'P', score };
      all.delete(user);
      if (after) all.set(user, after);
      board = withChange(board, before, after);
      if (isShort(board)) [board, remade] = [whole(), remade + 1];
      expect(board.counts).toEqual(whole().counts);
      expect(board.entries.slice(0, SHOWN_ENTRIES)).toEqual(whole().entries.slice(0, SHOWN_ENTRIES));
      if (after)
        expect(rankOf(board, score)).toBe(
          1 + [...all.values()].filter((other) => other.score > score).length,
        );
    }
  };
  fc.assert(fc.property(fc.array(fc.noBias(change), { minLength: 300, maxLength: 300 }), mend), {
    seed: 3,
    numRuns: 10,
  });
  // The leaders fall one by one, until the list has run out.
  mend([40, 0].flatMap((score) => Array.from({ length: 60 }, (_, user) => ({ user, score }))));
  expect(remade).toBeGreaterThan(0);
});
