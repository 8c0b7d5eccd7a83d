import { expect, test } from 'vitest';
import { LOADS } from './loads.js';

test.each([
  ['autocomplete', 0.4],
  ['downloads', 0.2],
])('the load "%s", at a scale of %f, meets its targets', { timeout: 180_000 }, async (name, scale) => {
  expect((await LOADS[name](1, scale)).misses).toEqual([]);
});
