import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { healthCheck } from '../../src/ops/health.js';
import { serveHealth, serveOps } from '../../src/ops/server.js';
import { playing, recordingLogger, testKeyv, until } from '../discord/scripted-bot.js';

async function watched() {
  const keyv = await testKeyv();
  const game = await playing({ keyv });
  const parts = { status: () => game.bot.status, ping: async () => void (await keyv.getMany(['ping'])) };
  const listen = (port: number) => serveOps({ host: '127.0.0.1', port }, parts, recordingLogger().logger);
  const ops = await listen(0);
  onTestFinished(() => ops.close());
  const health = async () => {
    const response = await fetch(`${ops.url}/healthz`);
    return [response.status, await response.json()];
  };
  return { ...game, keyv, ops, listen, health };
}

test('/healthz follows the gateway and the store', async () => {
  const { discord, keyv, health } = await watched();
  const shards = { connected: 1, total: 1 };
  expect(await health()).toEqual([200, { healthy: true, gateway: 'up', store: 'up', shards }]);
  discord.gateway.closeSockets(4004);
  await until(async () => expect(await health()).toMatchObject([503, { gateway: 'down', store: 'up' }]));
  await keyv.disconnect();
  expect(await health()).toMatchObject([503, { store: 'down' }]);
});

test('a store that hangs is down, and is asked only once', async () => {
  let pings = 0;
  const check = healthCheck(
    () => ({ connected: 1, total: 1 }),
    () => new Promise(() => pings++),
  );
  expect(await Promise.all([check(), check()])).toMatchObject([{ healthy: false }, { store: 'down' }]);
  expect(pings).toBe(1);
});

test('checks in a row are spaced out, since each one writes', async () => {
  const times: number[] = [];
  const check = healthCheck(
    () => ({ connected: 1, total: 1 }),
    async () => void times.push(performance.now()),
  );
  for (let n = 0; n < 3; n++) await check();
  expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan(150);
});

test('/metrics counts interactions by kind and outcome', async () => {
  const { ops, answered } = await watched();
  for (const each of answered) ops.record(each);
  ops.record({ kind: 'press', outcome: 'busy', deferred: true, delivered: false, seconds: 2.5 });
  expect((await (await fetch(`${ops.url}/metrics`)).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'crittercrawl_interactions_total{kind="command",outcome="ok"} 1',
      'crittercrawl_interactions_total{kind="press",outcome="busy"} 1',
      'crittercrawl_deferred_total 1',
      'crittercrawl_undelivered_total 1',
      'crittercrawl_answer_seconds_count 2',
      'crittercrawl_shards_connected 1',
      'crittercrawl_in_flight 0',
    ]),
  );
});

test('other paths and methods are refused, and a port in use is explained', async () => {
  const { ops, listen } = await watched();
  expect((await fetch(`${ops.url}/`)).status).toBe(404);
  expect((await fetch(`${ops.url}/metrics`, { method: 'POST' })).status).toBe(405);
  await expect(listen(Number(new URL(ops.url).port))).rejects.toThrow(/in use.*METRICS_PORT/);
});

test("visitors to the host's port cost the database one check a second", async () => {
  let pings = 0;
  const shards = () => ({ connected: 1, total: 1 });
  const server = await serveHealth(0, shards, async () => void pings++, recordingLogger().logger);
  onTestFinished(() => void server.close());
  const visit = () => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/healthz`);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(5000);
  for (let count = 0; count < 5; count++) expect((await visit()).status).toBe(200);
  expect(pings).toBe(1);
  clock.mockReturnValue(6000);
  await visit();
  expect(pings).toBe(2);
});
