import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';
import { type BotOptions, BotProcess } from '../support/bot-process.js';
import { testDiscord, until } from './scripted-bot.js';

async function built(options?: BotOptions) {
  const discord = await testDiscord();
  const bot = new BotProcess(discord, options);
  onTestFinished(() => bot.close());
  return { discord, bot };
}

test('a wrong token is one clear line and exit code 1', async () => {
  const token = `${btoa('123456789012345678')}.Gwrong.${'wrong'.repeat(7)}`;
  const { bot } = await built({ env: { DISCORD_TOKEN: token } });
  expect(await bot.launch().exited).toBe(1);
  expect(bot.output).toMatch(/^Discord does not accept DISCORD_TOKEN[^\n]*\n$/);
});

test.each(['at the start', 'later'])(
  'a fatal close code %s ends the process with its meaning',
  async (when) => {
    const { discord, bot } = await built();
    if (when === 'later') {
      await bot.start();
      discord.gateway.closeSockets(4011);
    } else {
      discord.gateway.refuseWith = 4011;
      bot.launch();
    }
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^Discord closed the connection \(code 4011\).*Raise SHARD_COUNT/m);
    expect(bot.output).not.toContain('    at ');
  },
);

test.each(['SIGTERM', 'SIGINT'] as const)('%s waits for a reply that is still on its way', async (signal) => {
  const { discord, bot } = await built({ env: { SHARD_COUNT: '' } });
  await bot.start();
  // Each try is turned away until the bot has said that it is stopping.
  discord.faults.decide = () => (bot.output.includes('Stopping') ? undefined : { answer: 429 });
  const answer = discord.user('Ada').command('hero');
  await until(() => expect(discord.calls.callback).toBeGreaterThan(0));
  expect(await bot.stop(signal)).toBe(0);
  expect((await answer).message.labels).not.toEqual([]);
});

test('the log is JSON lines, and holds no secret even when calls fail', async () => {
  const key = 'correct horse battery staple';
  const { discord, bot } = await built({ env: { DATABASE_KEY: key, LOG_LEVEL: 'trace' } });
  await bot.start();
  discord.faults.next({ answer: 500 }, { times: 4 });
  const answer = await discord.user('Ada').command('help');
  await bot.stop();
  const lines = bot.output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const error = lines.find(({ level }) => level === 'error');
  expect(error).toMatchObject({ err: { status: 500 } });
  expect(answer.text).toContain(error.reference);
  for (const secret of [discord.token, key, 'aW50ZXJhY3Rpb246']) expect(bot.output).not.toContain(secret);
});

test('the clock of a bot under test can be moved on', async () => {
  const { bot } = await built();
  await bot.start();
  await bot.shiftClock(3_600_000);
  await bot.stop();
  const { time } = JSON.parse(bot.output.trim().split('\n').at(-1) ?? '');
  expect(Date.parse(time)).toBeGreaterThan(Date.now() + 3_000_000);
});

async function portIn(bot: BotProcess, line: RegExp) {
  await until(() => expect(bot.output).toMatch(line));
  const base = `http://127.0.0.1:${line.exec(bot.output)?.[1]}`;
  return async (path: string) => (await fetch(base + path)).status;
}

test("a blocked start says for how long, holds the host's port, and still stops when asked", async () => {
  const { discord, bot } = await built({ env: { NODE_ENV: 'production', PORT: '0' } });
  discord.faults.next({ answer: 429, retryAfterMs: 3_600_000 }, { on: 'application' });
  const status = await portIn(bot.launch(), /healthz on port (\d+)/);
  await until(() => expect(bot.output).toMatch(/Discord blocks this machine's address for another 60 min/));
  expect(await status('/healthz')).toBe(503);
  expect([await bot.stop(), discord.calls]).toEqual([0, { application: 1 }]);
});

test('in production PORT answers /healthz alone, beside the metrics', async () => {
  const { bot } = await built({ env: { NODE_ENV: 'production', PORT: '0', METRICS_PORT: '0' } });
  await bot.start();
  const host = await portIn(bot, /healthz on port (\d+)/);
  const metrics = await portIn(bot, /Health is at http:..127.0.0.1:(\d+)/);
  await until(async () => expect(await host('/healthz')).toBe(200));
  expect([await host('/metrics'), await host('/'), await metrics('/metrics')]).toEqual([404, 404, 200]);
});

test('a PORT that is taken is only a warning', async () => {
  const taken = createServer().listen(0);
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const PORT = String((taken.address() as AddressInfo).port);
  const { discord, bot } = await built({ env: { NODE_ENV: 'production', PORT } });
  await bot.start();
  expect((await discord.user('Ada').command('hero')).message.labels).not.toEqual([]);
  expect(bot.output).toMatch(/"warn".*Could not listen on port \d+ \(another program uses it\)/);
});

test.each([
  ['node .', [packageFile('.')]],
  ['a panel that runs index.js', [packageFile('index.js')]],
])('%s starts the bot', async (_, args) => {
  const { discord, bot } = await built({ args });
  await bot.start();
  expect((await discord.user('Ada').command('hero')).message.labels).not.toEqual([]);
  expect(await bot.stop()).toBe(0);
});
