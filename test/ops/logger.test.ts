import { DiscordAPIError } from '@discordjs/rest';
import { expect, test } from 'vitest';
import type { Settings } from '../../src/cli/settings.js';
import { createLogger } from '../../src/ops/logger.js';

const SETTINGS = {
  token: 'MTIz.Gabc.bot-token',
  databaseKey: 'a "quoted" key',
  databaseUrl: 'postgres://bot:p%40ss%2Fword@db.example/game',
  logLevel: 'info',
} as Settings;

function logging(isTTY: boolean, settings: Partial<Settings> = {}) {
  const lines: string[] = [];
  return {
    lines,
    logger: createLogger({ ...SETTINGS, ...settings }, { isTTY, write: (line) => lines.push(line) }),
  };
}

test.each([true, false])('no secret gets out, wherever it is (terminal: %s)', (isTTY) => {
  const { logger, lines } = logging(isTTY, { logLevel: 'debug' });
  const text = [
    SETTINGS.token,
    SETTINGS.databaseKey,
    SETTINGS.databaseUrl,
    'p@ss/word',
    'postgres://other:hunter2@elsewhere/db',
    '/interactions/123/first-token/callback',
    '/webhooks/123/second-token?wait=true',
    'aW50ZXJhY3Rpb246third-token',
  ].join(' ');
  const loop: Record<string, unknown> = { text };
  loop.self = loop;
  logger.error({ err: new Error(text, { cause: new Error(text) }), list: [{ text }], loop }, text);
  expect(lines[0]).toContain('postgres://bot:[hidden]@db.example/game');
  expect(lines[0]).not.toMatch(/-token|quoted|word|hunter2/);
});

test("a Discord error is logged with its code, and without its URL or the player's message", () => {
  const { logger, lines } = logging(false);
  const body = { body: { content: 'private words' } };
  const err = new DiscordAPIError({ code: 10062, message: 'Unknown' }, 10062, 404, 'POST', '/a/secret', body);
  logger.warn({ err, reference: '42' }, 'Too late');
  expect(JSON.parse(lines[0] ?? '')).toMatchObject({
    level: 'warn',
    msg: 'Too late',
    reference: '42',
    err: { type: 'DiscordAPIError[10062]', code: 10062, status: 404, stack: expect.any(String) },
  });
  expect(lines[0]).not.toMatch(/secret|private words/);
});

test('a short password cannot break the JSON', () => {
  const { logger, lines } = logging(false, { databaseUrl: 'postgres://bot:2@db/game' });
  logger.info({ shard: 2 }, 'Up');
  expect(JSON.parse(lines[0] ?? '')).toMatchObject({ shard: 2, msg: 'Up' });
});

test('a terminal gets one plain line an event, whatever the text holds', () => {
  const { logger, lines } = logging(true);
  logger.debug({}, 'Hidden at this level');
  logger.info({}, 'Online');
  logger.warn({ err: new Error('down', { cause: new Error('refused') }), name: 'a\n\x1b[2Jb' }, 'Lost\nit');
  expect(lines.map((line) => line.replace(/^\d\d:\d\d:\d\d /, ''))).toEqual([
    'Online\n',
    'Warning: Lost it (down: refused; name a [2Jb)\n',
  ]);
});
