import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Dice, deriveSeed, diceFrom } from '../../src/game/dice.js';
import { BotProcess } from '../support/bot-process.js';
import { type Discord, startDiscord } from '../support/discord/index.js';
import { toldBy } from './action.js';
import { CHAOS_DATA, copyBuild, type Patch } from './build.js';
import { check, type Report } from './check/check.js';
import type { Finding } from './check/finding.js';
import type { Evidence } from './check/history.js';
import { Courier } from './courier.js';
import type { Database } from './databases.js';
import { type Company, Player } from './player.js';
import { whyStuck } from './unstuck.js';

export interface Setup {
  seed: number;
  players: number;
  patches?: Patch[];
}

const AFTER_NOT_DONE_MS = 100;
/** A run that gets no further for so long has hung. */
const HUNG_MS = 45_000;

/** One run's loopback Discord, bots and players. */
export class Stage {
  readonly folder = mkdtempSync(join(tmpdir(), 'crittercrawl-chaos-'));
  readonly dice: Dice;
  readonly courier: Courier;
  bots: BotProcess[] = [];
  /** How many actions have been answered with a scene. */
  progress = 0;
  readonly #company: Company;
  readonly #findings: Finding[] = [];
  #holding: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | null = null;

  constructor(
    private readonly discord: Discord,
    setup: Setup,
    private readonly shards: number,
  ) {
    const diceFor = (stream: number) => diceFrom(deriveSeed([1, 2, 3, 4], setup.seed, stream));
    this.dice = diceFor(0);
    this.courier = new Courier(discord, diceFor(1));
    const places = Array.from({ length: shards }, (_, shard) => discord.server(shard));
    this.#company = { courier: this.courier, players: new Map(), places };
    for (let number = 1; number <= setup.players; number++) {
      const user = discord.user(`Player${number}`);
      this.#company.players.set(user.id, new Player(user, diceFor(1 + number), this.#company));
    }
  }

  /** Starts the bots (on PostgreSQL, one for each shard), and has everybody type `/start`. */
  async open(database: Database): Promise<void> {
    const { shards } = this;
    await database.watch(this.folder);
    const isShared = database.url.startsWith('postgres');
    const shares = isShared ? [...Array(shards).keys()].map(String) : [[...Array(shards).keys()].join()];
    this.bots = shares.map((SHARD_IDS) => {
      const env = {
        DATABASE_URL: database.url,
        DATA_DIR: CHAOS_DATA,
        SHARD_COUNT: String(shards),
        SHARD_IDS,
      };
      return new BotProcess(this.discord, { env, cwd: this.folder, args: [this.#main, 'start'] });
    });
    await Promise.all(this.bots.map((bot) => bot.start()));
    await Promise.all(
      this.#players.map(async (player) => {
        for (let tries = 0; tries < 10; tries++) {
          const answer = await player.command('start', 'start');
          if (answer && toldBy(answer).type === 'shown') return;
        }
        throw new Error(`${player.user.name} could not start:\n${this.bots[0]?.output}`);
      }),
    );
  }

  /** Everybody plays, each as fast as the answers come, for as long as `script` takes. */
  async playDuring(script: () => Promise<void>): Promise<void> {
    let playing = true;
    const players = this.#players.map(async (player) => {
      while (playing) {
        await this.#holding;
        const told = (await player.play()).map((answer) => answer && toldBy(answer).type);
        this.progress += told.filter((type) => type === 'shown').length;
        if (told.includes('not-done')) await sleep(AFTER_NOT_DONE_MS);
      }
    });
    const scripted = script().finally(() => {
      playing = false;
    });
    await Promise.all([scripted, ...players]);
  }

  /** Nobody begins an action until `work` is done. */
  async hold(work: Promise<unknown>): Promise<void> {
    this.#holding = work.catch(() => {});
    await work;
  }

  async until(isDone: () => boolean): Promise<void> {
    let { progress } = this;
    let hungAt = performance.now() + HUNG_MS;
    while (!isDone()) {
      const ended = this.bots.find((bot) => !bot.running);
      if (ended) throw new Error(`A bot ended by itself:\n${ended.output.slice(-3000)}`);
      if (this.progress > progress) [progress, hungAt] = [this.progress, performance.now() + HUNG_MS];
      if (performance.now() > hungAt)
        throw new Error(`Play has stopped:\n${this.bots[0]?.output.slice(-3000)}`);
      await sleep(2);
    }
  }

  /** Waits for so many more scenes. */
  after(scenes: number): Promise<void> {
    const goal = this.progress + scenes;
    return this.until(() => this.progress >= goal);
  }

  async crittercrawl(database: Database, ...args: string[]): Promise<void> {
    const options = {
      cwd: this.folder,
      env: { ...process.env, DATABASE_URL: database.url, DATABASE_KEY: '' },
    };
    await promisify(execFile)(process.execPath, [this.#main, ...args], options);
  }

  /** Sees that nobody is stuck, then stops the bots. */
  async end(): Promise<void> {
    this.courier.mischief = null;
    for (const text of await Promise.all(this.#players.map(whyStuck))) {
      if (text) this.#findings.push({ kind: 'stuck', text });
    }
    for (const bot of this.bots) {
      if ((await bot.stop()) !== 0)
        throw new Error(`A bot did not stop cleanly:\n${bot.output.slice(-3000)}`);
    }
  }

  /** Ends the bots, and with Discord the wait for any answer that never came. */
  close(): Promise<void> {
    this.#closing ??= Promise.all(this.bots.map((bot) => bot.close())).then(() => this.discord.close());
    return this.#closing;
  }

  /** After `end`. */
  async report(evidence: Evidence): Promise<Report> {
    await this.close();
    await this.courier.settled();
    const { findings, tally } = await check(this.courier.actions, evidence);
    return { findings: [...this.#findings, ...findings], tally, faults: this.courier.faults };
  }

  get #players(): Player[] {
    return [...this.#company.players.values()];
  }

  get #main(): string {
    return join(this.folder, 'dist/src/cli/main.js');
  }
}

export async function onStage<T>(
  setup: Setup,
  shards: number,
  run: (stage: Stage) => Promise<T>,
): Promise<T> {
  const discord = await startDiscord({ checks: false, shards, maxConcurrency: shards, patienceMs: 15_000 });
  const stage = new Stage(discord, setup, shards);
  const tidy = () => removeFolder(stage.folder);
  process.once('exit', tidy);
  try {
    copyBuild(stage.folder, setup.patches ?? []);
    return await run(stage);
  } finally {
    await stage.close();
    process.off('exit', tidy);
    tidy();
  }
}

function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    // libsql frees a closed file only at garbage collection, and Windows cannot delete it until then.
    if (process.platform !== 'win32') throw error;
  }
}
