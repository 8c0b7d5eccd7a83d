import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { packageFile } from '../../src/base/package-files.js';
import { loadContent } from '../../src/content/load.js';
import { createRouter } from '../../src/router/router.js';
import { restoreFrom } from '../../src/store/backup/transfer.js';
import { decode, encode, FORMAT } from '../../src/store/format.js';
import { openStore } from '../../src/store/open.js';
import { testContent } from '../support/game.js';
import { quietLogger } from '../support/stage.js';

// What a release has stored, and the buttons that it left in Discord. These files are never edited.
const sample = (name: string) => packageFile(`test/fixtures/saves/${name}`);
const { now, guildId, users, buttons } = JSON.parse(readFileSync(sample('format-1.json'), 'utf8'));

const formatTwo = JSON.parse(readFileSync(sample('format-2.json'), 'utf8'));

async function open(file: string, key: string | null, content = testContent()) {
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-'));
  const path = join(folder, 'saves.sqlite');
  const database = { url: `sqlite://${path}`, key };
  if (file.endsWith('.jsonl')) await restoreFrom(database, sample(file), false, () => {});
  else copyFileSync(sample(file), path);
  const logger = quietLogger();
  const store = await openStore({ ...database, logger });
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const painter = {
    draw: () => Promise.reject(new Error('Not needed')),
    warm: () => {},
    close: async () => {},
  };
  const router = createRouter({
    commands,
    content,
    keyv: store.keyv,
    painter,
    logger,
    clock: () => now,
  });
  let id = 5000;
  const send = async (name: string, request) => {
    const user = { id: users[name], name, accountName: name, bot: false };
    const place = {
      guildId,
      channelId: '1',
      locale: 'en-GB',
      guildLocale: 'en-GB',
      install: 'server',
      hasAudience: true,
    };
    const { message, outcome } = await router.handle({ id: `${id++}`, user, ...place, ...request });
    expect(logger.errors).toEqual([]);
    const text = [message.content, ...message.embeds.map((embed) => embed.description)].join('\n');
    const labels = message.components.flatMap((row) => row.components.map(({ label }) => label));
    return { text, outcome, labels, files: message.files };
  };
  return {
    command: (user: string, name: string, options = {}) => send(user, { kind: 'command', name, options }),
    press: (user: string, customId: string) =>
      send(user, { kind: 'press', customId, values: [], onPrivateMessage: true }),
  };
}

test.each([
  ['format-1.sqlite', null],
  ['format-1-encrypted.sqlite', 'sample key'],
  ['format-1.jsonl', null],
])('%s opens whole, and its old buttons play on', async (file, key) => {
  const { command, press } = await open(file, key);
  const log = (await command('Ada', 'log')).files[0].data.toString().trimEnd().split('\n');
  expect([log.length, log[0]]).toEqual([
    175,
    '2026-12-25 12:00:00 Ada steps into the maze, with Peekashoe close behind.',
  ]);
  expect((await command('Ada', 'hero')).text).toMatch(/Ada\W+90\/100[\s\S]*Gloom Bat\W+21\/21/);
  expect((await command('Ada', 'creatures')).text).toMatch(
    /Peekashoe\W+1\W+Level 2[\s\S]*Pinchley\W+2\W+Level 1/,
  );
  const top = async (board: string) => (await command('Ada', 'top', { board })).text;
  expect(await top('maze')).toMatch(/Ada\W+24/);
  expect(await top('duels')).toMatch(/Ada\W+1016[\s\S]*Bob\W+984/);
  expect(await top('wild')).toContain('rung 1');

  expect((await press('Ada', buttons.attack)).text).toContain('Ada attacks Gloom Bat');
  expect((await command('Bob', 'duel')).labels).toEqual(['Attack', 'Screech', 'Auto', 'Forfeit', 'Hurry']);
  const onAuto = await press('Bob', buttons.duelAuto);
  expect(onAuto.text).toContain('fight by itself');
  expect(onAuto.text).not.toMatch(/⚡|take over/);
  expect((await press('Cy', buttons.dailyStep)).text).toContain('Cy moves west.');
  expect((await press('Dee', buttons.accept)).text).toContain("Cy's Peekashoe");
  expect((await command('Ada', 'lair')).text).toMatch(/Ada\W+125 HP/);
  expect((await command('Ada', 'daily')).text).toContain('Score 0');
  expect((await command('Eve', 'daily')).text).toContain('had today’s try');
});

test.each([
  ['format-1.sqlite', JSON.parse(readFileSync(sample('format-1-logs.json'), 'utf8'))],
  ['format-1.jsonl', JSON.parse(readFileSync(sample('format-1-logs.json'), 'utf8'))],
  ['format-2.sqlite', formatTwo.logs],
  ['format-2.jsonl', formatTwo.logs],
])('%s gives the GameLog.txt that its release gave, to the byte', async (file, logs) => {
  const { command } = await open(file, null);
  expect(Object.keys(logs)).toHaveLength(3);
  for (const [user, log] of Object.entries(logs)) {
    expect((await command(user, 'log')).files[0].data.toString()).toBe(log);
  }
});

test.each(['format-2.sqlite', 'format-2.jsonl'])('every button left by %s makes its move', async (file) => {
  const { press } = await open(file, null, loadContent(null).content);
  const outcomes = {};
  for (const [name, [user, customId]] of Object.entries(formatTwo.buttons)) {
    outcomes[name] = (await press(user, customId)).outcome;
  }
  const kinds = 'fight relic raid daily sortie boss match trade duel challenge'.split(' ');
  expect(outcomes).toEqual(Object.fromEntries(kinds.map((kind) => [kind, 'ok'])));
});

test('each format has its stored sample', () => {
  for (let format = 1; format <= FORMAT; format++) {
    expect(readFileSync(sample(`format-${format}.jsonl`), 'utf8')).toContain(`\\"format\\":${format}`);
  }
});

test('an older value goes through each later migration in order, with its key', () => {
  const steps = ['second', 'third'].map((step) => (key: string, data: string[]) => [
    ...data,
    `${step} of ${key}`,
  ]);
  expect(decode('k', '{"format":1,"data":[]}', steps)).toEqual(['second of k', 'third of k']);
  expect(decode('k', '{"format":2,"data":[]}', steps)).toEqual(['third of k']);
  expect(() => decode('k', '{"format":4,"data":[]}', steps)).toThrow('newer release');
  expect(decode('k', encode({ a: 1 }))).toEqual({ a: 1 });
});
