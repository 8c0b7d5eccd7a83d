import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { OwnerError } from '../../src/base/owner-error.js';
import { GUILD_ID, PLAYERS } from '../../src/playground/members.js';
import { type Playground, type PlaygroundOptions, startPlayground } from '../../src/playground/server.js';
import { sampleBot } from './sample-bot.js';

const [one, two] = PLAYERS;
const JSON_TYPE = { 'content-type': 'application/json' };
let options: PlaygroundOptions & { router: ReturnType<typeof sampleBot> };
let playground: Playground;

beforeEach(async () => {
  options = {
    router: sampleBot(),
    logger: { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() },
    channelFolder: mkdtempSync(join(tmpdir(), 'crittercrawl-channel-')),
    port: 0,
    sparePorts: 0,
  };
  playground = await startPlayground(options);
});

afterEach(async () => {
  await playground.close();
  rmSync(options.channelFolder, { recursive: true });
});

/** Not `fetch`, which would tidy the path and the Host header. */
function send(path, { headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request(playground.url, { path, method, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(body);
  });
}

async function call(name, player, input) {
  const body = JSON.stringify({ player: player.id, ...input });
  const response = await send(`/api/${name}`, { headers: JSON_TYPE, body });
  return { status: response.status, ...JSON.parse(response.body) };
}

const command = (player, text) => call('command', player, { text });
const posts = async (player) => JSON.parse((await send(`/api/posts?player=${player.id}`)).body);

async function restart() {
  await playground.close();
  playground = await startPlayground(options);
}

describe('the channel', () => {
  test('gives the router what Discord would', async () => {
    await command(one, '/duel @Player Two quick');
    expect(options.router.requests).toEqual([
      {
        id: expect.stringMatching(/^\d+$/),
        kind: 'command',
        user: one,
        guildId: GUILD_ID,
        name: 'duel',
        subcommand: null,
        options: { user: two.id, mode: 'quick' },
        users: { [two.id]: two },
      },
    ]);
  });

  test('explains a mistake without troubling the router', async () => {
    expect(await command(one, '/explore up')).toEqual({
      status: 422,
      error: expect.stringContaining('North'),
    });
    expect(options.router.requests).toEqual([]);
  });

  test('lets only its player see, press or dismiss a private post', async () => {
    const { post } = await command(one, '/data export');
    const press = { postId: post.id, customId: 'One' };
    expect(await posts(two)).toEqual([]);
    expect((await call('press', two, press)).status).toBe(404);
    expect((await call('dismiss', two, { postId: post.id })).status).toBe(404);

    expect((await call('press', one, press)).post).toMatchObject({ id: post.id, private: true });
    expect(options.router.requests.at(-1).onPrivateMessage).toBe(true);
    await call('dismiss', one, { postId: post.id });
    expect(await posts(one)).toEqual([]);
  });

  test('replaces the whole of a post on an update, and pings nobody new', async () => {
    const { post } = await command(one, '/gallery');
    await call('press', one, { postId: post.id, customId: 'pet', values: ['cat'] });
    expect(await posts(two)).toMatchObject([
      { id: post.id, edits: 1, content: 'Pressed pet cat', embeds: [], attachments: [], pinged: [two.id] },
    ]);
    expect(readdirSync(options.channelFolder)).toEqual(['posts.json']);
  });

  test('keeps its posts and files through a restart, and repeats no interaction id', async () => {
    const { post } = await command(one, '/data export');
    await restart();
    expect(await posts(one)).toEqual([post]);
    expect((await send(`/files/${post.attachments[0].hash}/data.json`)).body).toBe('[1]');
    await command(one, '/data export');
    expect(new Set(options.router.requests.map(({ id }) => id)).size).toBe(2);
  });

  test('starts empty, with a warning, if its file is damaged', async () => {
    writeFileSync(join(options.channelFolder, 'posts.json'), '[{"id":');
    await restart();
    expect(await posts(one)).toEqual([]);
    expect(options.logger.warn).toHaveBeenCalledOnce();
  });

  test('holds the latest 100 posts', async () => {
    await command(one, '/gallery');
    for (let count = 0; count < 100; count++) await command(one, '/start');
    expect((await posts(one)).map((post) => post.command)).toEqual(Array(100).fill('/start'));
  });
});

describe('the guards', () => {
  const move = JSON.stringify({ player: one.id, text: '/start' });

  test.each([
    ['another host name', 403, { host: 'rebound.test' }, move],
    ['a host name that begins like ours', 403, { host: 'localhost.rebound.test' }, move],
    ['another origin', 403, { origin: 'https://site.test' }, move],
    ['another port of this machine', 403, { origin: 'http://127.0.0.1:1' }, move],
    ['a hidden origin', 403, { origin: 'null' }, move],
    ['another site', 403, { 'sec-fetch-site': 'cross-site' }, move],
    ['a form', 415, { 'content-type': 'text/plain' }, move],
    ['broken JSON', 400, {}, '{'],
    ['an unknown player', 400, {}, move.replace(one.id, '1')],
    ['text that is not text', 400, {}, move.replace('"/start"', '[]')],
    ['a long command', 400, {}, move.replace('/start', 'a'.repeat(2001))],
    ['a long body', 413, {}, move + ' '.repeat(17_000)],
  ])('refuse %s', async (_, status, headers, body) => {
    const response = await send('/api/command', { headers: { ...JSON_TYPE, ...headers }, body });
    expect(response.status).toBe(status);
    expect(JSON.parse(response.body).error).toMatch(/\w/);
    expect(options.router.requests).toEqual([]);
  });

  test('take a move from the page at localhost', async () => {
    const headers = { ...JSON_TYPE, host: 'localhost:8080', origin: 'http://localhost:8080' };
    expect((await send('/api/command', { headers, body: move })).status).toBe(200);
  });

  test('let another site link to the page, and to nothing else', async () => {
    const headers = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
    const page = await send('/', { headers });
    expect(page.status).toBe(200);
    expect(page.headers['content-security-policy']).toContain("default-src 'none'");
    expect((await send(`/api/posts?player=${one.id}`, { headers })).status).toBe(403);
  });

  test.each(['/../server.js', '/..%2fserver.js', '/..\\server.js', '/files/0/x', '/missing.css', '//'])(
    'serve nothing at %s',
    async (path) => {
      expect((await send(path)).status).toBe(404);
    },
  );
});

describe('the server', () => {
  test('names a taken port, or moves on from it if it may', async () => {
    const port = Number(new URL(playground.url).port);
    const refused = startPlayground({ ...options, port });
    await expect(refused).rejects.toThrow(OwnerError);
    await expect(refused).rejects.toThrow(`can't use port ${port}: another program is using it`);

    const next = await startPlayground({ ...options, port, sparePorts: 20 });
    await next.close();
    expect(Number(new URL(next.url).port)).toBeGreaterThan(port);
  });

  test('answers a move in flight before it stops', async () => {
    const { handle } = options.router;
    let release: () => void;
    options.router.handle = (request) => new Promise((resolve) => (release = () => resolve(handle(request))));
    const answer = command(one, '/start');
    await vi.waitUntil(() => release, { timeout: 30_000 });
    const closed = playground.close();
    release();
    expect((await answer).post.content).toBe('Ran start');
    await closed;
  });
});
