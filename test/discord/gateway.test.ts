import { Events } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/discord/client.js';
import { identifyPause } from '../../src/discord/identify-allowance.js';
import { IdentifyTurns } from '../../src/discord/identify-turns.js';
import {
  playing,
  recordingLogger,
  reply,
  scriptedBot,
  testDiscord,
  testKeyv,
  until,
} from './scripted-bot.js';

describe('the connection', () => {
  test.each(['dropSockets', 'askToReconnect'] as const)(
    'resumes after %s, and misses nothing',
    async (drop) => {
      const { discord, ada, room, bot, lines } = await playing();
      discord.gateway[drop]();
      expect((await ada.press(room, 'Attack')).text).toBe('Room');
      expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
      await until(() => expect(bot.status.shards).toEqual({ connected: 1, total: 1 }));
      expect(lines.slice(-2)).toEqual([
        expect.stringMatching(/^warn: Lost/),
        'info: Connected to Discord again',
      ]);
    },
  );

  test('identifies again, a turn later, when its session is gone', async () => {
    const { discord, ada } = await playing();
    discord.gateway.invalidateSessions();
    await until(() => expect(discord.gateway.identifies).toBe(2));
    expect((await ada.command('hero')).text).toBe('Room');
  });

  test.each([
    [4004, 'DISCORD_TOKEN'],
    [4010, 'SHARD_IDS'],
    [4011, 'Raise SHARD_COUNT'],
    [4012, 'version'],
    [4013, 'intents'],
    [4014, 'intents'],
  ])('close code %i is fatal, with an explanation', async (code, words) => {
    const { discord, fatal } = await playing();
    discord.gateway.closeSockets(code);
    await until(() => expect(fatal[0]?.message).toContain(words));
  });

  test('stopping finishes the moves in flight and their replies', async () => {
    const { discord, ada, script, bot, requests, answered } = await playing();
    script.next = async () => {
      await until(() => expect(discord.gateway.connected).toEqual([]));
      return reply('public', 'Last');
    };
    const last = ada.command('hero');
    await until(() => expect(requests).toHaveLength(2));
    await bot.stop();
    expect(answered).toHaveLength(2);
    expect((await last).text).toBe('Last');
  });

  test('discord.js asks for no intent, and builds and caches nothing for an interaction', async () => {
    const discord = await testDiscord({ checks: false });
    const client = createClient(discord.apiUrl, { count: 1, ids: [0] }, async () => {});
    onTestFinished(() => client.destroy());
    const seen = { raw: 0, built: 0 };
    client.on(Events.Raw, ({ t }) => t === 'INTERACTION_CREATE' && seen.raw++);
    client.on(Events.InteractionCreate, () => seen.built++);
    await client.login(discord.token);
    await until(() => expect(client.isReady()).toBe(true));
    for (const place of [discord.home, discord.dm()]) void discord.user('Ada', { place }).command('hero');
    await until(() => expect(seen.raw).toBe(2));
    expect([seen.built, client.channels.cache.size, discord.gateway.connected[0]?.intents]).toEqual([
      0, 0, 0,
    ]);
  });
});

describe('shards', () => {
  test('one process runs as many as Discord recommends', async () => {
    const { discord, ada, bot } = await playing({}, { shards: 3, maxConcurrency: 16 });
    expect(bot.status.shards).toEqual({ connected: 3, total: 3 });
    for (const shard of [0, 1, 2])
      expect((await ada.in(discord.server(shard)).command('hero')).text).toBe('Room');
  });

  test('two that start at once take turns to identify, and each serves its own servers', async () => {
    const discord = await testDiscord({ shards: 2 });
    const keyv = await testKeyv();
    const bots = await Promise.all(
      [0, 1].map((id) => scriptedBot(discord, { keyv, shards: { count: 2, ids: [id] } })),
    );
    await Promise.all(bots.map(({ bot }) => bot.start()));
    const places = [discord.server(0), discord.server(1), discord.dm()];
    for (const place of places) await discord.user('Ada', { place }).command('hero');
    expect(bots.map(({ requests }) => requests.map(({ guildId }) => guildId))).toEqual([
      [places[0]?.guildId, null],
      [places[1]?.guildId],
    ]);
  });

  test('a database that is down does not keep a shard from its turn', async () => {
    const keyv = await testKeyv();
    await keyv.disconnect();
    const { logger, lines } = recordingLogger();
    await new IdentifyTurns(1, keyv, logger).wait(0, new AbortController().signal);
    expect(lines).toEqual([expect.stringMatching(/^warn: Could not take turns/)]);
  });
});

describe('the daily identifies', () => {
  const DAY = 86_400_000;

  test('the first 750 cost no wait', () => {
    expect(identifyPause({ total: 1000, remaining: 251, reset_after: DAY, max_concurrency: 1 }, 1)).toBe(0);
  });

  test.each([1, 4, 40, 150])('a day of crash loops by %i one-shard processes leaves some', (shardCount) => {
    const limit = { total: 1000, remaining: 1000, reset_after: DAY, max_concurrency: 1 };
    // Each decides on its pause at its start, and identifies at the end of it whatever the others did.
    const identifiesAt = Array.from({ length: shardCount }, () => 0);
    for (let now = 0; now < DAY; now = Math.min(...identifiesAt)) {
      limit.remaining--;
      limit.reset_after = DAY - now;
      identifiesAt[identifiesAt.indexOf(now)] = now + 100 + identifyPause(limit, shardCount);
    }
    expect(limit.remaining).toBeGreaterThanOrEqual(10);
    expect(limit.remaining).toBeLessThan(500);
  });

  test('a bot that finds few left waits, and says why', async () => {
    const discord = await testDiscord();
    discord.gateway.startLimit.remaining = 5;
    const { bot, lines } = await scriptedBot(discord);
    const starting = bot.start().catch(() => 'stopped');
    await until(() => expect(lines.at(-1)).toMatch(/^warn: Waiting 1441 min.*only 5 of the 1000/));
    await bot.stop();
    expect([await starting, discord.gateway.identifies]).toEqual(['stopped', 0]);
  });

  test('so does a running bot whose session keeps being thrown out', async () => {
    const { discord, lines } = await playing();
    discord.gateway.startLimit.remaining = 100;
    discord.gateway.invalidateSessions();
    await until(() => expect(lines.at(-1)).toMatch(/^warn: Waiting 17 min/));
    expect(discord.gateway.identifies).toBe(1);
  });
});
