import { LRUCache } from 'lru-cache';
import type { Painter, Picture } from './picture.js';
import { createStudio, type StudioLimits } from './studio.js';

/** Room for every portrait and hatching of the shipped data, and the cards seen lately. */
const CACHE_BYTES = 3 * 1024 * 1024;

/** Starts nothing until the first picture. Callers share the PNGs that it returns and must not change them. */
export function createPainter(limits: Partial<StudioLimits> = {}): Painter {
  const studio = createStudio(limits);
  const drawn = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png, key) => png.length + key.length,
  });
  const underWay = new Map<string, Promise<Buffer>>();

  async function drawAndKeep(key: string, picture: Picture): Promise<Buffer> {
    try {
      // Copied, as a view of the channel's buffer would keep all of that alive, uncounted.
      const png = Buffer.from(new Uint8Array(await studio.draw(picture)).buffer);
      drawn.set(key, png);
      return png;
    } finally {
      underWay.delete(key);
    }
  }

  return {
    async draw(picture: Picture): Promise<Buffer> {
      // No two duels go alike, so keeping them would only push out what does repeat.
      if (picture.type === 'duel') return studio.draw(picture);
      const key = JSON.stringify(picture);
      const known = drawn.get(key) ?? underWay.get(key);
      if (known) return known;
      const drawing = drawAndKeep(key, picture);
      underWay.set(key, drawing);
      return drawing;
    },
    close(): Promise<void> {
      drawn.clear();
      return studio.close();
    },
  };
}
