// The drawing process that studio.ts starts. Only its channel keeps it running, so it ends with the bot.
import type { Picture } from './picture.js';
import type { StudioAnswer } from './studio.js';

// Imported late, so that a native package that won't load is an answer with a cause and not a crash.
const loading = import('./render.js');

// V8 can't see the native memory behind canvas objects, and left alone lets some 60 MB of it pile up.
const COLLECT_EVERY = 50;
let asked = 0;

async function answer(picture: Picture): Promise<StudioAnswer> {
  if (++asked % COLLECT_EVERY === 0) globalThis.gc?.();
  try {
    return { png: (await loading).render(picture) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

let previous: Promise<unknown> = loading.catch(() => undefined);
process.on('message', (picture: Picture) => {
  previous = previous.then(async () => process.send?.(await answer(picture)));
});
process.on('disconnect', () => process.exit());
