import { test } from 'vitest';
import { REFUSALS } from '../chaos/refusals.js';
import { expectTenMinutesWithinLimit } from './ten-minutes.js';

test.each(Object.keys(REFUSALS))(
  'ten minutes of %s, at 20 presses a second, make under 1,000 invalid requests',
  expectTenMinutesWithinLimit,
);
