import { shippedCatalogs } from '../../src/words/catalog.js';
import { testDoubleTaps } from './double-tap.js';

testDoubleTaps(
  shippedCatalogs()
    .slice(1)
    .map(({ locale }) => locale),
);
