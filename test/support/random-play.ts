import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect } from 'vitest';
import { commands } from '../../commands/index.js';
import { loadContent } from '../../src/content/load.js';
import { newCreature } from '../../src/game/creatures/creature.js';
import { createRouter } from '../../src/router/router.js';
import { openStore } from '../../src/store/open.js';
import { Transaction } from '../../src/store/transaction.js';
import { drawMap, roomOf, seedOf, speciesOf, testContent, testRules } from './game.js';
import { MINUTE, NOON, quietLogger } from './stage.js';

/** As long as the readers allow, and all of it needs escaping. */
export const long = (length: number, tag = 0) => `${tag}`.padStart(length, '*');

/** The longest texts, and duels that take hundreds of attacks. */
export const longestContent = testContent({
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

const { hero, lair, species, relics, traits, knacks } = loadContent(null).content;

/** The shipped relics, traits and knacks in a maze so small that random play conquers it, and a lair that it wins. */
export const shortQuest = testContent({
  maps: [
    drawMap(`s m n n n
             m f n n n
             n n n n n
             n n n n n
             n n n n i`),
  ],
  enemies: [{ name: 'Goblin', hp: 12, kind: null }],
  hero: { ...hero, damage: 100 },
  lair: { ...lair, par: 3 },
  species,
  relics,
  traits,
  knacks,
  rules: testRules({
    quest: { levels: 2, wardenEvery: 2, wardenHp: 10, traitPercent: 100 },
    daily: { floors: 2, finishSteps: 1, eggEveryDays: 1 },
  }),
});

/** Games of duels and collections alone, between players who begin with a teammate, duplicates, a reward and eggs. */
export const AS_COLLECTORS = { only: ['duel', 'creatures'], creatures: 14 };

/** What those games must reach. */
export const COLLECTORS_MOVES = [
  ...['signature', 'switch', 'bench', 'auto', 'forfeit'].map((verb) => `duel:${verb}`),
  ...['join', 'replace', 'rest', 'merge', 'claim', 'release'].map((verb) => `creatures:${verb}`),
];

/** Two of each species. */
function collectionOf({ species }, size: number) {
  const resting = Array.from({ length: size }, (_, index) => ({
    ...newCreature(species[(index >> 1) % species.length]),
    id: index + 2,
  }));
  return { resting, eggs: { plain: 12, lucky: 0 }, lastId: size + 1 };
}

/** Whatever can be pressed on a message, as requests that lack only their user. */
export function pressesOn(message, onPrivateMessage: boolean) {
  return message.components
    .flatMap((row) => row.components)
    .filter((part) => !part.disabled)
    .flatMap((part) => {
      const press = { kind: 'press', onPrivateMessage, customId: part.custom_id };
      // A menu counts as one button, which takes any of its choices.
      return [{ ...press, choices: part.options?.map(({ value }) => value), on: message }];
    });
}

const MANAGE_SERVER = 32n;
const [SUBCOMMAND, INTEGER, BOOLEAN, USER, CHANNEL] = [1, 4, 5, 6, 7];

function commandFrom(definitions, rival, channelId: string, n: number) {
  const definition = definitions[n % definitions.length];
  const subcommands = definition.options?.filter(({ type }) => type === SUBCOMMAND) ?? [];
  const subcommand = subcommands[(n >>> 5) % subcommands.length];
  const given = definition.options ? {} : { user: rival.id };
  (subcommand ? subcommand.options : definition.options)?.forEach((option, index) => {
    const roll = (n >>> (9 + 4 * index)) & 15;
    if (!option.required && roll % 3 === 0) return;
    const values = option.choices?.map(({ value }) => value) ??
      {
        [INTEGER]: [option.min_value ?? 0, option.max_value ?? 100],
        [BOOLEAN]: [true, false],
        [USER]: [rival.id],
        [CHANNEL]: [channelId],
      }[option.type] ?? [long(32), '🐉'.repeat(32), "'{0}'", '#2', ''];
    given[option.name] = String(values[roll % values.length]);
  });
  const { name } = definition;
  return {
    kind: 'command',
    name,
    subcommand: subcommand?.name ?? null,
    options: given,
    users: { [rival.id]: rival },
  };
}

const step = fc.record({
  who: fc.nat(2),
  what: fc.constantFrom(
    ...Array(16).fill('press'),
    ...Array(3).fill('command'),
    'any press',
    'any press',
    'wait',
  ),
  n: fc.noBias(fc.nat()),
});

interface Game {
  content: object;
  catalogs?: object[];
  locale?: string;
  runs: number;
  /** The commands that are sent, if not all. */
  only?: string[];
  /** How many each player has besides their starter. */
  creatures?: number;
  /** Called with each request and its reply. A press has `on`, the message that it was on. */
  watch(request, reply, table): void | Promise<void>;
  /** Called for each player when a run is over. */
  finish?(send): Promise<void>;
}

/**
 * Three players, the first a manager, who send every command and press every button through the router
 * and a real SQLite file. What is drawn is tested apart; here only the message around it matters.
 */
export function useRandomPlay() {
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-'));
  const logger = quietLogger();
  let store: Awaited<ReturnType<typeof openStore>>;
  let lastId = 10n ** 18n;
  const nextId = () => `${lastId++}`;
  let games = 0;

  beforeAll(async () => {
    store = await openStore({ url: `sqlite://${join(folder, 'saves.sqlite')}`, key: null, logger });
  });
  afterAll(async () => {
    await store.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  return ({ content, catalogs, locale = 'en-GB', runs, only, creatures, watch, finish }: Game) => {
    const play = async (steps, seed: number) => {
      // Days of its own, since a day's first try fixes the daily's data.
      let now = NOON + 100 * 1440 * MINUTE * games++;
      let seeds = seed;
      const table = { pictures: [], definitions: [] };
      const draw = async (picture) => Buffer.from(`${table.pictures.push(picture)}`);
      const painter = { draw, warm: () => {}, close: async () => {} };
      const parts = { commands, content, catalogs, keyv: store.keyv, painter, logger };
      const router = createRouter({ ...parts, clock: () => now, seed: () => seedOf(seeds++) });
      table.definitions = router.definitions;
      const place = {
        guildId: nextId(),
        channelId: nextId(),
        locale,
        guildLocale: locale,
        install: 'server',
        hasAudience: true,
      };
      const users = [0, 1, 2].map(() => ({
        id: nextId(),
        name: long(32),
        accountName: long(32),
        bot: false,
      }));
      const definitions = router.definitions.filter(({ name }) => only?.includes(name) ?? true);
      if (creatures) {
        const transaction = new Transaction(store.keyv);
        for (const { id } of users) {
          await transaction.read(`creatures:${id}`);
          transaction.write(`creatures:${id}`, collectionOf(content, creatures));
        }
        await transaction.commit();
      }
      const latest = [[], [], []];
      const drawn = [];
      const send = async (who: number, asked) => {
        const permissions = who === 0 ? MANAGE_SERVER : 0n;
        const request = { id: nextId(), user: users[who], ...place, permissions, ...asked };
        const reply = await router.handle(request);
        expect(logger.errors.splice(0)).toEqual([]);
        await watch(request, reply, table);
        table.pictures.length = 0;
        for (const { kind, message } of [...(reply.followUps ?? []), reply]) {
          const presses = pressesOn(
            message,
            kind === 'update' ? request.onPrivateMessage : kind === 'private',
          );
          drawn.push(...presses);
          for (const [index, { id }] of users.entries()) {
            const isTheirs = index === who || presses.some(({ customId }) => customId.includes(id));
            if (isTheirs && presses.length > 0) latest[index] = presses;
          }
        }
        return reply;
      };

      for (const who of creatures ? [0, 1, 2] : []) {
        await send(who, {
          kind: 'command',
          name: 'creatures',
          subcommand: null,
          options: { creature: '#2' },
        });
        await send(who, { ...latest[who].find(({ customId }) => customId.includes(':join:')), values: [] });
      }
      for (const { who, what, n } of steps) {
        const presses = what === 'press' ? latest[who] : what === 'any press' ? drawn.slice(-60) : [];
        const press = presses[n % presses.length];
        if (what === 'wait') now += [1, 1, 11, 900][n % 4] * MINUTE;
        else if (press)
          await send(who, {
            ...press,
            values: press.choices ? [press.choices[(n >>> 8) % press.choices.length]] : [],
          });
        else await send(who, commandFrom(definitions, users[(who + 1) % 3], place.channelId, n));
      }
      for (const who of [0, 1, 2]) await finish?.((request) => send(who, request));
    };
    const steps = fc.array(step, { minLength: 400, maxLength: 400 });
    return fc.assert(fc.asyncProperty(steps, fc.nat(), play), { seed: 7, numRuns: runs, endOnFailure: true });
  };
}

/** The reply's own message, and its follow-ups. */
export function messagesOf(reply) {
  return [reply, ...(reply.followUps ?? [])].map(({ message }) => message);
}
