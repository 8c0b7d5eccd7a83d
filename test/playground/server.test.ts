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

const [one, two, three] = PLAYERS;
const JSON_TYPE = { 'content-type': 'application/json' };
let options: PlaygroundOptions & { router: ReturnType<typeof sampleBot> };
let playground: Playground;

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
const get = async (path) => JSON.parse((await send(`/api/${path}`)).body);
const posts = (player, channel) => get(`posts?player=${player.id}${channel ? `&channel=${channel}` : ''}`);
const world = (player) => get(`world?player=${player.id}`);
const control = (name, input = {}) => call(name, { id: undefined }, input);
const lastRequest = () => options.router.requests.at(-1);
const suggested = async (player, text, channel) =>
  (await call('complete', player, { text, channel })).suggestions.map(
    ({ label, detail }) => `${label} ${detail}`,
  );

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
        channelId: GUILD_ID,
        locale: 'en-GB',
        guildLocale: 'en-GB',
        permissions: 32n,
        install: 'server',
        hasAudience: true,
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

  test('opens a history that names no channels', async () => {
    const old = {
      id: 'a',
      sentAt: 1,
      edits: 2,
      playerId: one.id,
      command: '/start',
      private: false,
      pinged: [],
      content: 'Old',
      embeds: [],
      components: [],
      attachments: [],
    };
    writeFileSync(join(options.channelFolder, 'posts.json'), JSON.stringify([old]));
    await restart();
    expect(await posts(two)).toEqual([{ ...old, channel: 'dungeon', followUp: false }]);
    expect((await call('press', one, { postId: 'a', customId: 'One' })).post.edits).toBe(3);
  });

  test('keeps the files of an update that asks for it', async () => {
    const { post } = await command(one, '/gallery');
    const edited = await call('press', one, { postId: post.id, customId: 'Four' });
    expect(edited.post).toMatchObject({ content: 'Pressed Four ', attachments: post.attachments });
    expect((await send(`/files/${post.attachments[0].hash}/face.png`)).status).toBe(200);
  });

  test('posts follow-ups after the answer, each for its own readers', async () => {
    await call('command', one, { text: '/news', channel: 'general' });
    const read = async (player) => (await posts(player, 'general')).map(({ content }) => content);
    expect(await read(one)).toEqual(['First', 'For all', 'For you']);
    expect(await read(two)).toEqual(['First', 'For all']);
  });

  test('drops the private posts, DMs and downloads of a player who confirms /data delete', async () => {
    const exported = (await command(one, '/data export')).post.attachments[0].hash;
    await call('command', one, { text: '/start', channel: 'dm' });
    await call('command', two, { text: '/start', channel: 'dm' });
    await command(one, '/start');
    const answer = async (customId) =>
      call('press', one, { postId: (await command(one, '/data delete')).post.id, customId });
    await answer('Cancel');
    expect(readdirSync(options.channelFolder)).toContain(exported);

    await answer('Confirm');
    expect(readdirSync(options.channelFolder)).toEqual(['posts.json']);
    expect((await posts(one)).map(({ content }) => content)).toEqual(['Ran start', 'Pressed Confirm ']);
    expect([(await posts(one, 'dm')).length, (await posts(two, 'dm')).length]).toEqual([0, 1]);
  });

  test('holds the latest 100 posts', async () => {
    await call('command', one, { text: '/start', channel: 'general' });
    await command(one, '/gallery');
    for (let count = 0; count < 100; count++) await command(one, '/start');
    expect((await posts(one)).map((post) => post.command)).toEqual(Array(100).fill('/start'));
    expect(await posts(one, 'general')).toHaveLength(1);
  });
});

describe('the controls', () => {
  test('add players up to eight, who stay through a restart', async () => {
    expect((await get('members')).map(({ id, name }) => `${id} ${name}`)).toEqual([
      '100000000000000001 Player One',
      '100000000000000002 Player Two',
      '100000000000000003 Crittercrawl',
    ]);
    expect((await command(three, '/start')).status).toBe(400);
    for (let count = 0; count < 6; count++) await control('members');
    expect(await control('members')).toEqual({
      status: 409,
      error: 'The playground has room for 8 players.',
    });

    await restart();
    expect(new Set((await get('members')).map(({ id }) => id)).size).toBe(9);
    await command(three, '/duel @eight');
    expect(lastRequest()).toMatchObject({ user: three, permissions: 0n, options: { user: PLAYERS[7].id } });
  });

  test("offer a manager's command only to the manager in the server, and let anyone try it", async () => {
    expect(await suggested(one, '/man')).toHaveLength(2);
    expect(await suggested(one, '/man', 'dm')).toEqual([]);
    expect(await suggested(two, '/man')).toEqual([]);
    await command(two, '/manage hide 7');
    expect(lastRequest()).toMatchObject({ name: 'manage', subcommand: 'hide', permissions: 0n });
  });

  test.each([
    ['general', { guildId: GUILD_ID, guildLocale: 'en-GB', permissions: 32n, install: 'server' }, 1],
    ['dm', { guildId: null, guildLocale: null, permissions: 0n, install: 'server' }, 0],
    ['group', { guildId: null, guildLocale: null, permissions: 0n, install: 'user' }, 1],
  ])('tell the router of a command and a press in %s', async (channel, origin, seenByTwo) => {
    const { post } = await call('command', one, { text: '/gallery', channel });
    await call('press', one, { postId: post.id, customId: 'One' });
    expect(options.router.requests).toMatchObject([origin, origin]);
    expect(lastRequest().channelId).not.toBe(GUILD_ID);
    expect(await posts(one)).toEqual([]);
    expect(await posts(two, channel)).toHaveLength(seenByTwo);
  });

  test("set each player's language and the server's, for as long as it is offered", async () => {
    const locales = async (player) => {
      await command(player, '/start');
      return [lastRequest().locale, lastRequest().guildLocale];
    };
    await call('language', two, { of: 'player', locale: 'es-ES' });
    expect([await locales(one), await locales(two)]).toEqual([
      ['en-GB', 'en-GB'],
      ['es-ES', 'en-GB'],
    ]);
    expect(await suggested(two, '/bre')).toEqual(['/brew [potion] Prepara algo.']);
    expect(await suggested(two, '/brew ')).toEqual(['Rubí potion: La poción.', 'Red potion: La poción.']);

    await call('language', two, { of: 'server', locale: 'es-ES' });
    expect((await call('language', two, { of: 'server', locale: 'fr' })).status).toBe(400);
    await restart();
    expect(await locales(one)).toEqual(['en-GB', 'es-ES']);
    options.locales = ['en-GB'];
    await restart();
    expect(await locales(two)).toEqual(['en-GB', 'en-GB']);
  });

  test('move the clock on, for posts too, and through a restart', async () => {
    await control('clock', { by: 'day' });
    await control('clock', { by: 'hour' });
    expect((await control('clock', { by: 'year' })).status).toBe(400);
    await restart();
    const hoursAhead = (time) => Math.round((time - Date.now()) / 3_600_000);
    expect(hoursAhead((await world(one)).now)).toBe(25);
    expect(hoursAhead((await command(one, '/start')).post.sentAt)).toBe(25);
  });

  test('are reset, with a warning, if their file is damaged', async () => {
    writeFileSync(join(options.channelFolder, 'world.json'), '{"playerCount":99}');
    await restart();
    expect(await get('members')).toHaveLength(3);
    expect(options.logger.warn).toHaveBeenCalledOnce();
  });

  test('run an entry of the menu on a member, and nothing else by that way', async () => {
    await call('member-command', one, { name: 'Poke', member: two.id });
    expect((await call('member-command', one, { name: 'duel', member: two.id })).status).toBe(422);
    expect((await call('member-command', one, { name: 'Poke', member: three.id })).status).toBe(422);
    expect(options.router.requests).toMatchObject([
      {
        kind: 'command',
        name: 'Poke',
        subcommand: null,
        options: { user: two.id },
        users: { [two.id]: two },
      },
    ]);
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
