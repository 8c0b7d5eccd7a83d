import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, vi } from 'vitest';
import { PLAYERS } from '../../src/playground/members.js';
import { type Playground, type PlaygroundOptions, startPlayground } from '../../src/playground/server.js';
import { sampleBot } from './sample-bot.js';

export const [one, two, three] = PLAYERS;
export const JSON_TYPE = { 'content-type': 'application/json' };
export let options: PlaygroundOptions & { router: ReturnType<typeof sampleBot> };
export let playground: Playground;

/** Gives each test of the calling file a playground of its own. */
export function servePlayground() {
  beforeEach(async () => {
    options = {
      router: sampleBot(),
      logger: { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() },
      channelFolder: mkdtempSync(join(tmpdir(), 'crittercrawl-channel-')),
      locales: ['en-GB', 'es-ES'],
      port: 0,
      sparePorts: 0,
    };
    playground = await startPlayground(options);
  });

  afterEach(async () => {
    await playground.close();
    rmSync(options.channelFolder, { recursive: true });
  });
}

/** Not `fetch`, which would tidy the path and the Host header. */
export function send(path, { headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request(playground.url, { path, method, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(body);
  });
}

export async function call(name, player, input) {
  const body = JSON.stringify({ player: player.id, ...input });
  const response = await send(`/api/${name}`, { headers: JSON_TYPE, body });
  return { status: response.status, ...JSON.parse(response.body) };
}

export const command = (player, text) => call('command', player, { text });
export const get = async (path) => JSON.parse((await send(`/api/${path}`)).body);
export const posts = (player, channel) =>
  get(`posts?player=${player.id}${channel ? `&channel=${channel}` : ''}`);
export const world = (player) => get(`world?player=${player.id}`);
export const control = (name, input = {}) => call(name, { id: undefined }, input);
export const lastRequest = () => options.router.requests.at(-1);
export const suggested = async (player, text, channel) =>
  (await call('complete', player, { text, channel })).suggestions.map(
    ({ label, detail }) => `${label} ${detail}`,
  );

export async function restart() {
  await playground.close();
  playground = await startPlayground(options);
}
