import { expect, test } from 'vitest';
import { bestTeam } from '../../src/simulate/creatures/best-team.js';

test('the search finds a mixed team whose leader is the worst species in any other place', () => {
  const species = Array.from({ length: 23 }, (_, index) => index);
  const shareWon = ([leader, second, last]: number[]) =>
    0.5 +
    (leader === 0 ? 0.1 : leader / 1000) +
    (second === 0 || last === 0 ? -0.3 : 0) +
    (second === 5 ? 0.03 : 0) +
    (second === 5 && last === 9 ? 0.02 : 0);
  expect(bestTeam(species, shareWon, () => {})).toEqual([0, 5, 9]);
});
