// Crowds that press at their own pace, whether or not they are answered, while Discord is slow or refuses.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { veteranId } from '../../bench/databases/ids.js';
import { playOriginals } from '../../bench/databases/played.js';
import { type Dice, deriveSeed, diceFrom, pick } from '../../src/game/dice.js';
import { recentIds } from '../../src/saves/recent.js';
import { decode } from '../../src/store/format.js';
import { openForWriting } from '../../src/store/sqlite/file.js';
import { BotProcess } from '../support/bot-process.js';
import { type Answer, type Discord, startDiscord, type TestUser } from '../support/discord/index.js';
import { readButton, toldBy } from './action.js';
import { copyBuild, HEAP_MB } from './build.js';
import { type Database, sqliteDatabase } from './databases.js';
import { MOVES } from './player.js';

/** So many make their heroes at once, before the load begins. */
const STARTING_AT_ONCE = 100;

export interface Load {
  seed: number;
  /** Each types a move a second. */
  players: number;
  seconds: number;
  /** What is wrong with Discord, from the first move to the last answer. */
  trouble?(faults: Discord['faults']): void;
  autocompletesPerSecond?: number;
  /** So many further players, each with a full log, ask for it or for an export at the same moment. */
  downloads?: number;
}

export type LoadReport = Awaited<ReturnType<typeof measure>>;

/** Runs the built bot in a 256 MB heap, and holds what the players were told to what was saved. */
export async function underLoad(load: Load): Promise<LoadReport> {
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-load-'));
  const tidy = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', tidy);
  const discord = await startDiscord({ checks: false });
  const database = sqliteDatabase(folder);
  const bot = new BotProcess(discord, {
    cwd: folder,
    env: { DATABASE_URL: database.url },
    args: [`--max-old-space-size=${HEAP_MB}`, join(folder, 'dist/src/cli/main.js'), 'start'],
  });
  try {
    copyBuild(folder, []);
    if (load.downloads) await storeVeterans(database, load.downloads);
    await database.watch(folder);
    await bot.start();
    return await measure(load, discord, bot, database);
  } finally {
    await bot.close();
    await discord.close();
    process.off('exit', tidy);
    tidy();
  }
}

async function measure(load: Load, discord: Discord, bot: BotProcess, database: Database) {
  const { seed, seconds, autocompletesPerSecond = 0 } = load;
  const dice = diceFrom(deriveSeed([1, 2, 3, 4], seed, 0));
  const movers = Array.from(
    { length: load.players },
    (_, number) => new Mover(discord.user(`Player${number}`, { place: discord.thread() }), dice),
  );
  for (let first = 0; first < movers.length; first += STARTING_AT_ONCE) {
    await Promise.all(movers.slice(first, first + STARTING_AT_ONCE).map((mover) => mover.move()));
  }

  load.trouble?.(discord.faults);
  const invalidBefore = discord.invalidRequests;
  const moverAt = (index: number) => movers[index % movers.length] as Mover;
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const [answers, autocompletes, downloads] = await Promise.all([
    atRate(movers.length, seconds, (index) => moverAt(index).move()),
    atRate(autocompletesPerSecond, seconds, async (index) => {
      return (await moverAt(index).user.autocomplete('creatures', 'creature', 'e')).kind === 'choices';
    }),
    sleep(1000).then(() =>
      Promise.all(Array.from({ length: load.downloads ?? 0 }, (_, index) => download(discord, index))),
    ),
  ]);
  stalls.disable();
  if (!bot.running || (await bot.stop()) !== 0) {
    throw new Error(`The bot did not last, or did not stop cleanly:\n${bot.output.slice(-3000)}`);
  }

  // Only now, since a deferred answer takes several slow calls.
  const moves = answers.map((answer) => ({ id: answer.id, told: toldBy(answer).type }));
  const savedIds = new Set<string>();
  for await (const { key, json } of database.journal('save:%')) {
    for (const id of recentIds((decode(key, json) as { recent: string }).recent)) savedIds.add(id);
  }
  const count = (saved: boolean, type: string) =>
    moves.filter(({ id, told }) => savedIds.has(id) === saved && told === type).length;
  return {
    moves: moves.length,
    saved: moves.filter(({ id }) => savedIds.has(id)).length,
    savedAndAnswered: count(true, 'shown'),
    refusedInTime: count(false, 'not-done'),
    refusedByTheRules: count(false, 'refused'),
    unplayedAndUnanswered: count(false, 'unknown'),
    deferred: answers.filter(({ deferred }) => deferred).length,
    autocompletes: autocompletes.length,
    autocompletesAnswered: autocompletes.filter(Boolean).length,
    downloads: downloads.length,
    files: downloads.filter((told) => told === 'file').length,
    toldToTryAgain: downloads.filter((told) => told === 'not-done').length,
    invalidRequests: discord.invalidRequests - invalidBefore,
    /** If this is long, the machine was too busy to play Discord's part. */
    loopbackStallMs: Math.round(stalls.max / 1e6),
  };
}

/** Types one of the moves that the last scene offered. Typed moves count however old that scene is. */
class Mover {
  #offered: string[] = [];

  constructor(
    readonly user: TestUser,
    private readonly dice: Dice,
  ) {}

  async move(): Promise<Answer> {
    const command = this.#offered.length > 0 ? MOVES[pick(this.#offered, this.dice)] : undefined;
    const answer = await this.user.command(...(command ?? ['maze']));
    if (toldBy(answer).type === 'shown') this.#offered = movesIn(answer);
    return answer;
  }
}

function movesIn({ messages }: Answer): string[] {
  const buttons = messages.flatMap((message) => message.buttons).filter(({ disabled }) => !disabled);
  return buttons.map(({ customId }) => readButton(customId)?.verb ?? '').filter((verb) => verb in MOVES);
}

async function download(discord: Discord, index: number): Promise<string> {
  const veteran = discord.user('Veteran', { id: veteranId(index) });
  const answer = await veteran.command(index % 2 === 0 ? 'log' : 'data export');
  return answer.messages.some(({ files }) => files.length > 0) ? 'file' : toldBy(answer).type;
}

/** Spreads the acts evenly over the time, and waits for none before beginning the next. */
export async function atRate<T>(
  perSecond: number,
  seconds: number,
  act: (index: number) => Promise<T>,
): Promise<T[]> {
  const acts: Promise<T>[] = [];
  const total = Math.round(perSecond * seconds);
  const startedAt = performance.now();
  while (acts.length < total) {
    const due = Math.min(total, (perSecond * (performance.now() - startedAt)) / 1000);
    while (acts.length < due) acts.push(act(acts.length));
    await sleep(5);
  }
  return Promise.all(acts);
}

/** Copies of one player who has played until the log and the collection were full. */
async function storeVeterans({ url }: Database, count: number): Promise<void> {
  const { rows } = await playOriginals();
  const { db, close } = openForWriting({ type: 'sqlite', path: url.slice('sqlite://'.length), key: null });
  db.exec('BEGIN; UPDATE counter SET revision = 1');
  const insert = db.prepare('INSERT INTO entries VALUES (?, 1, ?)');
  for (const [key, { json }] of rows) {
    if (!key.includes(veteranId(0))) continue;
    for (let index = 0; index < count; index++)
      insert.run([key.replace(veteranId(0), veteranId(index)), json]);
  }
  db.exec('COMMIT');
  close();
}
