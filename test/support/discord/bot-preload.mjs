// Loaded into a bot under test with `node --import`, so that the product needs no switch for tests.
import '../seeded-chance.mjs';

const realNow = Date.now;
let offsetMs = Number(process.env.TEST_CLOCK_OFFSET_MS ?? 0);
const shift = () => {
  Date.now = offsetMs === 0 ? realNow : () => realNow() + offsetMs;
};
shift();

// Worker threads load this file too, and have no channel.
if (process.send) {
  process.on('message', (message) => {
    if (message.signal) process.emit(message.signal, message.signal);
    else {
      offsetMs = message.offsetMs;
      shift();
      process.send('shifted');
    }
  });
  // A test that dies must leave no bot behind.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
