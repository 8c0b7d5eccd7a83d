// The drawing process that drawing-queue.ts starts. Only its channel keeps it running, so it ends with the bot.
import { setPriority } from 'node:os';
import type { DrawingAnswer } from './drawing-queue.js';
import type { Picture } from './picture.js';

// Imported late, so that a native package that won't load is an answer with a cause and not a crash.
const loading = import('./render.js');

// V8 can't see the native memory behind canvas objects, and left alone lets some 60 MB of it pile up.
const COLLECT_EVERY = 50;
let asked = 0;

/** About a quarter of a contested core. At 10, a busy bot starves it and pictures take seconds. */
const NICENESS = 5;

/** Not until it has loaded: the start takes far longer than a picture, and a player is waiting for it. */
function lowerPriority(): void {
  try {
    setPriority(NICENESS);
  } catch {
    // Refused when the bot itself runs lower still, and then this process has inherited that.
  }
}

async function answer(picture: Picture): Promise<DrawingAnswer> {
  if (++asked % COLLECT_EVERY === 0) globalThis.gc?.();
  try {
    return { png: (await loading).render(picture) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

let previous: Promise<unknown> = loading.then(lowerPriority, () => undefined);
process.on('message', (picture: Picture) => {
  previous = previous.then(async () => process.send?.(await answer(picture)));
});
process.on('disconnect', () => process.exit());
