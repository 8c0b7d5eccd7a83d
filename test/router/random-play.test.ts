import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { loadContent } from '../../src/content/load.js';
import { createRouter } from '../../src/router/router.js';
import { openStore } from '../../src/store/open.js';
import { checkCommands, checkMessage } from '../support/discord/index.js';
import { roomOf, seedOf, speciesOf, testContent, testRules } from '../support/game.js';
import { MINUTE, NOON, quietLogger } from '../support/stage.js';

const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-'));
const logger = quietLogger();
// What is drawn is tested apart; here only the message around it matters.
const painter = { draw: async () => Buffer.from('PNG'), warm: () => {}, close: async () => {} };
let store: Awaited<ReturnType<typeof openStore>>;
let lastId = 10n ** 18n;
const nextId = () => `${lastId++}`;

beforeAll(async () => {
  store = await openStore({ url: `sqlite://${join(folder, 'saves.sqlite')}`, key: null, logger });
});
afterAll(async () => {
  await store.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** Each text is as long as the readers allow, and all of it needs escaping. Duels take hundreds of attacks. */
const long = (length: number, tag = 0) => `${tag}`.padStart(length, '*');
const longest = testContent({
  enemies: [{ name: long(40), hp: 20, kind: 'magical' }],
  hero: { name: long(32), description: long(200), hp: 100_000, damage: 100_000, heal: 100_000 },
  lair: {
    rooms: [1, 2, 3].map((room) => {
      const { monster } = roomOf(long(40, room), 100_000, 1, 0);
      return { description: long(200), monster: { ...monster, description: long(200) } };
    }),
    treasure: long(100),
    par: 3,
  },
  species: Array.from({ length: 25 }, (_, index) => ({
    ...speciesOf(long(40, index % 2 ? index : index + 100), 220, 0, 999, 100_000),
    description: long(200),
    starter: true,
  })),
  rules: testRules({ eggs: { firstKill: 1, everyKills: 1, specialOneIn: 2 } }),
});

/** Whatever can be pressed on a message, as requests lack only their user. */
function pressesOn({ message, kind }, onPrivateMessage = kind === 'private') {
  return message.components
    .flatMap((row) => row.components)
    .filter((part) => !part.disabled)
    .flatMap((part) =>
      (part.options ?? [{}]).map(({ value }) => ({ customId: part.custom_id, values: value ? [value] : [] })),
    )
    .map((press) => ({ kind: 'press', onPrivateMessage, ...press }));
}

function commandFrom(definitions, rival, n: number) {
  const { name, options } = definitions[n % definitions.length];
  const given = {};
  let subcommand = null;
  options.forEach((option, index) => {
    const roll = (n >>> (5 + 4 * index)) & 15;
    if (option.type === 1) subcommand = options[(n >>> 5) % options.length].name;
    else if (!option.required && roll % 3 === 0) return;
    else if (option.choices) given[option.name] = option.choices[roll % option.choices.length].value;
    else given[option.name] = option.type === 6 ? rival.id : [long(32), '🐉'.repeat(32), '#2', ''][roll % 4];
  });
  return { kind: 'command', name, subcommand, options: given, users: { [rival.id]: rival } };
}

const step = fc.record({
  who: fc.nat(2),
  what: fc.constantFrom(
    ...Array(10).fill('press'),
    ...Array(3).fill('command'),
    'any press',
    'any press',
    'wait',
  ),
  n: fc.noBias(fc.nat()),
});

test.each([
  ['the shipped data', loadContent(null).content, 12],
  ['the longest names and duels', longest, 6],
])(
  'thousands of random actions on %s stay within Discord’s limits, and leave a way on',
  async (_, content, numRuns) => {
    const outcomes = new Set();
    const play = async (steps, seed: number) => {
      let now = NOON;
      let seeds = seed;
      const router = createRouter({
        commands,
        content,
        keyv: store.keyv,
        painter,
        logger,
        clock: () => now,
        seed: () => seedOf(seeds++),
      });
      expect(checkCommands(router.definitions)).toEqual([]);
      const guildId = nextId();
      const users = [0, 1, 2].map(() => ({ id: nextId(), name: long(32), bot: false }));
      const latest = [[], [], []];
      const drawn = [];
      const send = async (who: number, request) => {
        const reply = await router.handle({ id: nextId(), user: users[who], guildId, ...request });
        outcomes.add(reply.outcome);
        expect(logger.errors.splice(0)).toEqual([]);
        expect(checkMessage(reply.message)).toEqual([]);
        const text = JSON.stringify([reply.message.content, reply.message.embeds]);
        expect(text).not.toMatch(/undefined|NaN|\[object/);
        for (const [, hp, most] of text.matchAll(/(-?\d+)\/(\d+) HP/g)) {
          expect(Number(hp) >= 0 && Number(hp) <= Number(most)).toBe(true);
        }
        if (/Floor \d of|Torch/.test(text)) {
          expect(reply.kind === 'private' || (reply.kind === 'update' && request.onPrivateMessage)).toBe(
            true,
          );
        }
        const presses = pressesOn(reply, reply.kind === 'update' ? request.onPrivateMessage : undefined);
        drawn.push(...presses);
        for (const [index, user] of users.entries()) {
          if (presses.some((press) => press.customId.includes(user.id))) latest[index] = presses;
        }
        return reply;
      };

      for (const { who, what, n } of steps) {
        const presses = what === 'press' ? latest[who] : what === 'any press' ? drawn.slice(-60) : [];
        if (what === 'wait') now += [1, 11, 900][n % 3] * MINUTE;
        else if (presses.length > 0) await send(who, presses[n % presses.length]);
        else await send(who, commandFrom(router.definitions, users[(who + 1) % 3], n));
      }
      for (const who of [0, 1, 2]) {
        const scene = await send(who, { kind: 'command', name: 'hero', options: {} });
        expect(
          (
            await send(
              who,
              pressesOn(scene).find(({ values }) => values.length === 0),
            )
          ).outcome,
        ).toBe('ok');
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 300, maxLength: 300 }), fc.nat(), play), {
      seed: 7,
      numRuns,
      endOnFailure: true,
    });
    expect(outcomes).toEqual(new Set(['ok', 'refused', 'stale']));
  },
);
