// Makes the game's dice and its secret follow from TEST_SEED, so that a test plays the same game each time.
// It is loaded before each test file and into each process under test, so the product needs no switch for it.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const FROM_THE_GAME = /play[\\/](chance|secret)\.[jt]s/;
const { TEST_SEED } = process.env;

if (TEST_SEED) {
  const realBytes = crypto.randomBytes.real ?? crypto.randomBytes;
  let draws = 0;
  crypto.randomBytes = (size, ...rest) =>
    FROM_THE_GAME.test(new Error().stack)
      ? crypto.createHash('shake256', { outputLength: size }).update(`${TEST_SEED}:${draws++}`).digest()
      : realBytes(size, ...rest);
  crypto.randomBytes.real = realBytes;
  syncBuiltinESMExports();
}
