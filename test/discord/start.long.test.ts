import { expect, onTestFinished, test } from 'vitest';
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
