import { setTimeout as sleep } from 'node:timers/promises';
import { withPostgres } from '../support/postgres.js';
import { type Load, type LoadReport, underLoad } from './load.js';
import { REFUSALS } from './refusals.js';
import { duelRush, type RushReport, sortieRush } from './rush.js';

export interface LoadResult {
  figures: Record<string, number>;
  /** The targets that were missed. */
  misses: string[];
}

/** `scale` shrinks the crowd, or for `refusals` the time. */
type Scenario = (seed: number, scale: number) => Promise<LoadResult>;

const SECONDS = 12;
/** Bots that all start at once can starve each other past the wait for a start. */
const START_EVERY_MS = 5000;

/** Only the way there counts against the deadline, but a call holds its connection for both. */
const delayed =
  (thereMs: number, backMs: number): Load['trouble'] =>
  (faults) => {
    faults.delay = { thereMs, backMs };
  };

function judge(report: LoadReport, targets: Record<string, boolean>): LoadResult {
  const all = {
    'Moves were saved': report.saved > 0,
    'At least 99% of saved moves are answered': report.savedAndAnswered >= 0.99 * report.saved,
    'Every move that is not played is refused in time': report.unplayedAndUnanswered === 0,
    ...targets,
  };
  return { figures: report, misses: missed(all) };
}

function judgeRush({ figures, findings }: RushReport, counted: number, wanted: number): LoadResult {
  const misses = missed({
    'All are counted': counted === wanted,
    'Every press is answered': figures.answered === figures.presses,
    'Nobody is refused': figures.toldToTryAgain === 0,
    'Every answer is there within three seconds': figures.longestMs < 3000,
  });
  return {
    figures: { counted, ...figures },
    misses: [...misses, ...findings.slice(0, 20).map(({ text }) => text)],
  };
}

function missed(targets: Record<string, boolean>): string[] {
  return Object.keys(targets).filter((target) => !targets[target]);
}

function slow(trouble: Load['trouble'], autocompletes: number): Scenario {
  return async (seed, scale) => {
    const crowd = {
      players: Math.ceil(500 * scale),
      autocompletesPerSecond: Math.ceil(autocompletes * scale),
    };
    return judge(await underLoad({ seed, seconds: SECONDS, trouble, ...crowd }), {});
  };
}

export const LOADS: Record<string, Scenario> = {
  slow: slow(delayed(0, 2500), 0),
  'slow-both-ways': slow(delayed(1250, 1250), 0),
  autocomplete: slow(delayed(0, 2500), 400),

  async crowd(seed, scale) {
    const players = Math.ceil(2000 * scale);
    const report = await underLoad({ seed, players, seconds: SECONDS, trouble: delayed(0, 300) });
    return judge(report, { 'Nobody is refused': report.refusedInTime === 0 });
  },

  async downloads(seed, scale) {
    const crowd = { players: Math.ceil(100 * scale), downloads: Math.ceil(500 * scale) };
    const report = await underLoad({ seed, seconds: SECONDS, ...crowd });
    return judge(report, {
      'Each download gets its file or a "try again"':
        report.files + report.toldToTryAgain === report.downloads,
      'Some get their files': report.files > 0,
      'Every move is answered in time':
        report.savedAndAnswered === report.saved && report.refusedInTime === 0,
    });
  },

  async sorties(seed, scale) {
    const players = Math.ceil(500 * scale);
    const report = await withPostgres((postgres) => sortieRush({ seed, players }, postgres, 5));
    return judgeRush(report, report.tally.sorties, players);
  },

  async duels(seed, scale) {
    const duels = Math.ceil(200 * scale);
    const report = await withPostgres((postgres) => duelRush({ seed, players: 2 * duels }, postgres));
    return judgeRush(report, report.tally.ratedPlayers / 2, duels);
  },

  /** A bot for each refusal that a move can meet, side by side. */
  async refusals(seed, scale) {
    const seconds = Math.ceil(600 * scale);
    const counts = await Promise.all(
      Object.entries(REFUSALS)
        .filter(([name]) => !/follow-up|upload/.test(name))
        .map(async ([name, trouble], index) => {
          await sleep(index * START_EVERY_MS);
          const { invalidRequests } = await underLoad({ seed, players: 20, seconds, trouble });
          return [name, invalidRequests] as const;
        }),
    );
    const misses = counts.filter(([, count]) => count === 0 || count >= 1000);
    return {
      figures: Object.fromEntries(counts),
      misses: misses.map(([name]) => `Some invalid requests, and under 1,000, for ${name}`),
    };
  },
};
