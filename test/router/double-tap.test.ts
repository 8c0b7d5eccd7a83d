import { testDoubleTaps } from './double-tap.js';

testDoubleTaps(['en']);
