import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ConflictError, StoreError } from '../../../src/store/errors.js';
import {
  freePort,
  type Postgres,
  sql,
  startPostgres,
  startThrowawayPostgres,
} from '../../support/postgres.js';
import { backupSuite } from './backup-suite.js';
import { storeSuite } from './store-suite.js';
import { increment, open, put, refusal, texts, write } from './stores.js';

let server: Postgres;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.cleanUp());
const freshUrl = () => server.freshUrl();

const onInsert = (body: string) =>
  [
    `CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$;
     CREATE TRIGGER fault BEFORE INSERT ON crittercrawl FOR EACH ROW EXECUTE FUNCTION fault()`,
    'DROP TRIGGER fault ON crittercrawl',
  ] as const;

const OUTAGES = {
  down: ['ALTER TABLE crittercrawl RENAME TO gone', 'ALTER TABLE gone RENAME TO crittercrawl'],
  locked: ['BEGIN; LOCK crittercrawl IN EXCLUSIVE MODE', 'ROLLBACK'],
  full: onInsert('RAISE disk_full'),
  slow: onInsert('PERFORM pg_sleep(60)'),
} as const;

storeSuite({
  freshUrl,
  slowCommitMayLand: false,
  manyWriters: true,
  async cause(outage, url) {
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query(OUTAGES[outage][0]);
    return () => other.query(OUTAGES[outage][1]);
  },
});

backupSuite(freshUrl);

test('stores that start at once make one table, and lose no update between them', async () => {
  const url = await freshUrl();
  const stores = await Promise.all(Array.from({ length: 8 }, () => open(url)));
  await Promise.all(
    stores.map(async (store, n) => {
      for (let turn = 0; turn < 10; turn++)
        await (n % 2 ? increment(store, 'a', 'b') : increment(store, 'b', 'a'));
    }),
  );
  expect(await texts(await open(url), 'a', 'b')).toEqual(['80', '80']);
});

test('an abrupt stop loses no confirmed commit, and the store comes back by itself', async () => {
  const own = await startThrowawayPostgres();
  onTestFinished(() => own.cleanUp());
  const url = await own.freshUrl();
  await sql(url, 'ALTER ROLE postgres SET synchronous_commit = off');
  const store = await open(url);
  const players = Array.from({ length: 10 }, (_, n) => ({
    keys: [`save:${n}`, `log:${n}`],
    sure: 0,
    maybe: 0,
  }));
  const playing = players.map(async (player) => {
    try {
      for (; ; player.sure++) await increment(store, ...player.keys);
    } catch (error) {
      expect(error).toBeInstanceOf(StoreError);
      player.maybe = Number((error as StoreError).maybeSaved);
    }
  });
  await vi.waitUntil(() => players.every(({ sure }) => sure >= 10), 30_000);
  await own.crash();
  await Promise.all(playing);
  await expect(write(store, ['a', 0, '1'])).rejects.toMatchObject({ outage: 'down', maybeSaved: false });
  await own.start();
  for (const { keys, sure, maybe } of players) {
    const [save, log] = await texts(store, ...keys);
    expect(save).toBe(log);
    expect([sure, sure + maybe]).toContain(Number(save));
  }
  await put(store, { a: '1' });
});

test.each([
  ['cut', 'down'],
  ['silent', 'slow'],
])('a commit whose answer is %s may be saved, and cannot be applied twice', async (fault, outage) => {
  const target = new URL(await freshUrl());
  let failing = false;
  const proxy = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.on('close', () => far.destroy()).pipe(far);
    far.on('close', () => near.destroy());
    far.on('data', (answer) => {
      if (!failing) near.write(answer);
      else if (fault === 'cut') near.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  const url = new URL(target);
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const store = await open(url.href);
  await store.ping();
  failing = true;
  await expect(write(store, ['a', 0, '1'])).rejects.toMatchObject({ outage, maybeSaved: true });
  failing = false;
  await expect(write(store, ['a', 0, '2'])).rejects.toThrow(ConflictError);
  expect(await texts(store, 'a')).toEqual(['1']);
});

describe('is refused in one line without the password', () => {
  test.each<[string, (url: URL) => unknown, RegExp]>([
    [
      'a wrong password',
      (url) => Object.assign(url, { username: 'stranger', password: 'hunter2' }),
      /Check the user/,
    ],
    ['a missing database', (url) => Object.assign(url, { pathname: 'absent' }), /Create that database/],
    [
      'a server that is not there',
      async (url) => Object.assign(url, { host: `127.0.0.1:${await freePort()}` }),
      /Check that the server is running/,
    ],
    [
      'a table of another program',
      (url) => sql(url.href, 'CREATE TABLE crittercrawl (id int)'),
      /did not make/,
    ],
  ])('%s', async (_, spoil, expected) => {
    const url = new URL(await freshUrl());
    await spoil(url);
    const message = await refusal(open(url.href));
    expect(message).toMatch(expected);
    expect(message).not.toContain(url.password || 'hunter2');
  });

  test.each(['12#hunter2', '12/hunter2', '12?hunter2', 'x/hunter2'])(
    'the unescaped password %s',
    async (password) => {
      const message = await refusal(open(`postgres://127.0.0.1:${password}@127.0.0.1:1/game`));
      expect(message).toMatch(/not a valid URL/);
      expect(message).not.toContain('hunter2');
    },
  );

  test('an encoding that cannot hold every name', async () => {
    expect(await refusal(open(await server.freshUrl("ENCODING 'LATIN1' LOCALE 'C'")))).toMatch(
      /ENCODING 'UTF8'/,
    );
  });
});
