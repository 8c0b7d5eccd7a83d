import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from './arena.js';
import { PLAYERS, whilePressing } from './crowd.js';
import type { Options } from './options.js';
import type { Player } from './players/player.js';
import { treeCpuMs } from './processes.js';
import { median, medians, percentile } from './statistics.js';

/** The start of a turn is not measured: the bot has been idle, and all the players press at once. */
const LEAD_IN_MS = 300;

export type Turn = {
  /** Moves a second. */
  rate: number;
  /** Of the presses. */
  movedShare: number;
  medianMs: number;
  p99Ms: number;
  /** Per move, for the bot's whole process tree. */
  botCpuMs: number;
  /** Per move, for this process: the players and the loopback Discord. */
  driverCpuMs: number;
};

/** Loads a bot for so many seconds, and gives its figures. */
export type Trial<Figures> = (seconds: number) => Promise<Figures>;

export function pressing({ pids }: Contender, players: Player[], pauseMs = 0): Trial<Turn> {
  return (seconds) =>
    whilePressing(
      players,
      async (tally) => {
        await sleep(LEAD_IN_MS);
        const botCpu = treeCpuMs(pids);
        const driverCpu = process.cpuUsage();
        const waits: number[] = [];
        const { presses } = tally;
        const startedAt = performance.now();
        tally.waits = waits;
        await sleep(seconds * 1000);
        tally.waits = null;
        const elapsed = (performance.now() - startedAt) / 1000;
        const { user, system } = process.cpuUsage(driverCpu);
        return {
          rate: waits.length / elapsed,
          movedShare: waits.length / (tally.presses - presses),
          botCpuMs: (treeCpuMs(pids) - botCpu) / waits.length,
          driverCpuMs: (user + system) / 1000 / waits.length,
          medianMs: percentile(waits, 50),
          p99Ms: percentile(waits, 99),
        };
      },
      pauseMs,
    );
}

/** The usual load: 50 new players who press as fast as they are answered. */
export function flatOut(contender: Contender): Trial<Turn> {
  return pressing(contender, contender.players(PLAYERS));
}

/** The median time, in ms, of doing one thing over and over. */
export async function timing(ask: () => Promise<unknown>, seconds: number): Promise<number> {
  const waits: number[] = [];
  for (const endAt = performance.now() + seconds * 1000; performance.now() < endAt; ) {
    const askedAt = performance.now();
    await ask();
    waits.push(performance.now() - askedAt);
  }
  return median(waits);
}

/** Warms each trial up, then runs them in turns, so that a machine's slow minute falls on all alike. */
async function takeTurns<Name extends string, Figures>(
  { rounds, seconds, warmUp }: Options,
  trials: Record<Name, Trial<Figures>>,
): Promise<[Name, Figures[]][]> {
  const runs = (Object.keys(trials) as Name[]).map((name): [Name, Figures[]] => [name, []]);
  if (warmUp > 0) for (const [name] of runs) await trials[name](warmUp);
  for (let round = 0; round < rounds; round++) {
    console.error(`  Round ${round + 1} of ${rounds}`);
    for (const [name, turns] of round % 2 ? runs.toReversed() : runs) turns.push(await trials[name](seconds));
  }
  return runs;
}

/** Each trial's medians over the rounds. */
export async function compare<Name extends string, Figure extends string>(
  options: Options,
  trials: Record<Name, Trial<Record<Figure, number>>>,
): Promise<Record<Name, Record<Figure, number>>> {
  const runs = await takeTurns(options, trials);
  return Object.fromEntries(runs.map(([name, turns]) => [name, medians(turns)])) as Record<
    Name,
    Record<Figure, number>
  >;
}

export type Rates = Turn & { rates: number[] };

type RatesOf<Trials> = {
  [Name in keyof Trials]: Trials[Name] extends Trial<infer Figures> | undefined ? Rates & Figures : never;
};

/** The same, with each trial's rate in every round. */
export async function compareRates<Trials extends Record<string, Trial<Turn>>>(
  options: Options,
  trials: Trials,
): Promise<RatesOf<Trials>> {
  const entries = (await takeTurns<string, Turn>(options, trials)).map(([name, turns]) => [
    name,
    { ...medians(turns), rates: turns.map(({ rate }) => rate) },
  ]);
  return Object.fromEntries(entries);
}
