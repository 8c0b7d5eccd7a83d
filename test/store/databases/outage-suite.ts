import { describe, expect, test } from 'vitest';
import { MAX_WAITING } from '../../../src/store/driver.js';
import { type Outage, StoreError } from '../../../src/store/errors.js';
import { open, put, read, texts, write } from './stores.js';

export interface OutagesUnderTest {
  freshUrl(): Promise<string>;
  /** Starts an outage, and gives the function that ends it. */
  cause(outage: Outage, url: string): Promise<() => unknown>;
  /** Whether giving up on a slow commit leaves its outcome unknown. */
  slowCommitMayLand: boolean;
}

/** What every database must promise while it is in trouble. */
export function outageSuite({ freshUrl, cause, slowCommitMayLand }: OutagesUnderTest) {
  describe('outages', () => {
    test.each(['down', 'locked', 'full'] as const)(
      '%s: a commit fails whole, and works afterwards',
      async (outage) => {
        const url = await freshUrl();
        const store = await open(url);
        await put(store, { a: '1' });
        const revision = (await read(store, 'a'))[0]?.revision as number;
        const move = () => write(store, ['a', revision, '2'], ['b', 0, '2']);
        const end = await cause(outage, url);
        for (let tries = 0; tries < 2; tries++) {
          const error = await move().catch((error) => error);
          expect(error).toBeInstanceOf(StoreError);
          expect(error).toMatchObject({ outage, maybeSaved: false });
        }
        if (outage !== 'down') expect(await texts(store, 'a', 'b')).toEqual(['1', undefined]);
        await expect(store.ping()).rejects.toMatchObject({ outage });
        await end();
        await store.ping();
        await move();
        expect(await texts(store, 'a', 'b')).toEqual(['2', '2']);
      },
    );

    test('down: no way of reading takes it for a missing key', async () => {
      const url = await freshUrl();
      const earlier = await open(url);
      await put(earlier, { a: '1' });
      await earlier.close();
      // A store may know what it has just written itself, without asking.
      const store = await open(url);
      const end = await cause('down', url);
      const { keyv } = store;
      for (const call of [() => keyv.getMany(['a']), () => keyv.get('a'), () => keyv.has('a'), store.ping]) {
        await expect(call()).rejects.toThrow(StoreError);
      }
      await end();
      expect(await keyv.get('a')).toMatchObject({ json: '1' });
    });

    test('slow: every call settles, the queue is bounded, and only what may be saved says so', async () => {
      const url = await freshUrl();
      const store = await open(url);
      const end = await cause('slow', url);
      const attempt = (key: string) => write(store, [key, 0, '1']).catch((error) => error);
      const first = attempt('first');
      await new Promise(setImmediate);
      await new Promise(setImmediate);
      const keys = Array.from({ length: MAX_WAITING - 1 }, (_, n) => `save:${n}`);
      const queued = keys.map(attempt);
      const excess = attempt('excess');
      const nextTurn = new Promise((resolve) => setImmediate(resolve, 'not refused at once'));
      expect(await Promise.race([excess, nextTurn])).toMatchObject({ outage: 'slow', maybeSaved: false });

      expect(await first).toMatchObject({ outage: 'slow', maybeSaved: slowCommitMayLand });
      const outcomes = (await Promise.all(queued)).map(({ outage, maybeSaved }) => `${outage} ${maybeSaved}`);
      expect(new Set(outcomes)).toEqual(new Set(['slow false']));
      await end();
      await put(store, { after: '1' });
      expect(await texts(store, 'first', 'after')).toEqual([slowCommitMayLand ? '1' : undefined, '1']);
      expect((await texts(store, 'excess', ...keys)).filter(Boolean)).toEqual([]);
    });
  });
}
