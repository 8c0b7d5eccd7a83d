import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';
import { testDiscord } from '../discord/scripted-bot.js';
import { BotProcess } from '../support/bot-process.js';
import { freePort } from '../support/postgres.js';

async function running() {
  const discord = await testDiscord();
  const port = await freePort();
  const bot = new BotProcess(discord, { env: { METRICS_PORT: String(port) } });
  onTestFinished(() => bot.close());
  await bot.start();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
  await expect.poll(health, { timeout: 10_000 }).toBe(200);
  return { discord, bot, health, saves: join(bot.cwd, 'saves') };
}

test('each start says where the saves are, and whether they are new', async () => {
  const { bot } = await running();
  expect(bot.output).toMatch(/Made new, empty saves in \S+crittercrawl\.sqlite\..*host wipes its disk/);
  bot.output = '';
  await bot.restart();
  expect(bot.output).toMatch(/Found the saves in \S+crittercrawl\.sqlite/);
  expect(bot.output).not.toContain('Made new');
});

// A limit on the size of a process's files stops its writes as a full disk does, and needs no root.
test.runIf(process.platform === 'linux')(
  'on Linux, /healthz fails once a move finds no room, and recovers with nobody playing',
  async () => {
    const { discord, bot, health, saves } = await running();
    const limitFiles = (bytes: number | string) =>
      execFileSync('prlimit', ['--pid', String(bot.pid), `--fsize=${bytes}:`]);
    // Room for a health check's two pages, but not for a new player's save.
    limitFiles(statSync(join(saves, 'crittercrawl.sqlite-wal')).size + 9000);
    const ada = discord.user('Ada');
    await ada.command('start');
    expect(bot.output).toContain('StoreError');
    expect([await health(), await health()]).toEqual([503, 503]);
    expect(bot.output.match(/Moves cannot be saved.*quota/g)).toHaveLength(1);

    limitFiles('unlimited');
    expect(await health()).toBe(200);
    await expect.poll(() => bot.output).toContain('Moves can be saved again');
    bot.output = '';
    expect((await ada.command('start')).message.labels).not.toEqual([]);
    expect(bot.output).not.toContain('StoreError');

    limitFiles(0);
    expect(await health()).toBe(503);
  },
);

test('a start on a read-only folder with a leftover WAL says so and exits', async () => {
  const { discord, bot, saves } = await running();
  await bot.kill();
  expect(readdirSync(saves)).toContain('crittercrawl.sqlite-wal');
  for (const name of readdirSync(saves)) chmodSync(join(saves, name), 0o400);
  chmodSync(saves, 0o500);
  onTestFinished(() => chmodSync(saves, 0o700));

  // Root may write anywhere until it gives up that right.
  const asAnyone =
    process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  const [program, ...args] = [...asAnyone, process.execPath, packageFile('dist/src/cli/main.js'), 'start'];
  const child = spawn(program as string, args, {
    cwd: bot.cwd,
    env: { PATH: process.env.PATH, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(said).toMatch(/^[^\n]*crittercrawl\.sqlite \(.*readonly.*may write to that folder[^\n]*\n$/);
  expect(code).toBe(1);
});
