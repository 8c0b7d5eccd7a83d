import { describe, expect, it } from 'vitest';
import { fallInRatio } from '../../bench/statistics.js';

describe('the fall in a ratio', () => {
  it('is the same whatever the speed of each round', () => {
    expect(fallInRatio([1000, 4000, 2000], [900, 3600, 1800], [800, 3200, 1600])).toBeCloseTo(0.1);
  });

  it('is below zero for a gain', () => {
    expect(fallInRatio([1000], [800], [900])).toBeCloseTo(-0.1);
  });

  it('stays at zero when the machine slows in the middle of a round', () => {
    // The medians of these equal builds are 1,800 and 900.
    expect(fallInRatio([2000, 2000, 1000], [1800, 1800, 900], [1800, 900, 900])).toBe(0);
  });
});
