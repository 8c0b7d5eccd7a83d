import { STRIKES } from '../game/content.js';
import type { DailyFigures, DailyStrategy } from './daily.js';
import type { DuelFigures } from './duels.js';
import { type Life, shareReaching, TOP_LEVEL } from './maze.js';
import type { Figures } from './measure.js';
import { standingsOf, starterPairings } from './standings.js';
import { type BestStrikes, RATED_HP } from './strikes.js';
import { count, percent } from './table.js';
import { median } from './trial.js';

export interface Verdict {
  what: string;
  figure: string;
  target: string;
  /** Null where there is nothing to compare, such as a single starter, or only a rough estimate. */
  met: boolean | null;
}

/** Each figure beside its target. */
export function judge({ daily, strikes, lives, duels }: Figures): Verdict[] {
  return [...judgeDaily(daily), ...judgeMaze(strikes, lives), ...judgeSpecies(duels), ...judgeDuels(duels)];
}

function judgeDaily({ days, escapable, tallies }: DailyFigures): Verdict[] {
  const over = (name: DailyStrategy, label: string, least: number): Verdict => {
    const ratio = tallies.careful.score / tallies[name].score;
    return {
      what: `Daily: careful play over ${label}`,
      figure: Number.isFinite(ratio) ? `x${ratio.toFixed(2)}` : 'it scores 0',
      target: `x${least} or more`,
      met: ratio >= least,
    };
  };
  return [
    {
      what: 'Daily: shown to have a way out',
      figure: `${count(escapable)} of ${count(days)}`,
      target: 'all',
      met: escapable === days,
    },
    over('attacking', 'always attacking', 1.2),
    over('running', 'always running', 1.2),
    over('unhinted', 'itself without hints', 1.1),
    over('random', 'random play', 3),
  ];
}

function judgeMaze({ alone }: BestStrikes, lives: Life[]): Verdict[] {
  const fewest = Math.min(...STRIKES.map((strike) => alone[strike].length));
  const [early, late] = [shareReaching(3, lives), shareReaching(TOP_LEVEL, lives)];
  return [
    {
      what: 'Maze: the rarest best move is best for',
      figure: `${fewest} of ${RATED_HP} HP values`,
      target: `${RATED_HP / 10} or more`,
      met: fewest >= RATED_HP / 10,
    },
    {
      what: 'Maze: attackers reach level 3',
      figure: percent(early),
      target: '50% or more',
      met: early >= 0.5,
    },
    {
      what: `Maze: attackers reach level ${TOP_LEVEL}`,
      figure: percent(late),
      target: 'under 10%',
      met: late < 0.1,
    },
  ];
}

function judgeSpecies(duels: DuelFigures): Verdict[] {
  const starters = starterPairings(duels);
  const standings = standingsOf(duels);
  const bothWays = (how: 'attacks' | 'best'): number[] =>
    starters.flatMap((pairing) => [pairing[how], 1 - pairing[how]]);
  const means = standings.map((standing) => standing.best);
  const worsts = standings.map((standing) => standing.worst.best);
  const withBestPlay = [
    within('Starters: pairings with best play', bothWays('best'), 40, 60),
    within('Species: mean wins with best play', means, 35, 65),
    within("Species: each one's worst matchup", worsts, 0, 40),
  ];
  const exact = duels.pairings.every((pairing) => pairing.exact);
  return [
    within('Starters: pairings by attacks alone', bothWays('attacks'), 40, 60),
    ...withBestPlay.map((verdict) => (exact ? verdict : { ...verdict, met: null })),
  ];
}

function judgeDuels({ lengths, bestOverAttacks, challenger }: DuelFigures): Verdict[] {
  const moves = median(lengths);
  return [
    { what: 'Live duels: median moves', figure: count(moves), target: '16 or fewer', met: moves <= 16 },
    {
      what: 'Live duels: best play beats attacking alone',
      figure: percent(bestOverAttacks),
      target: '55% or more',
      met: bestOverAttacks >= 0.55,
    },
    within('Mirror duels: the challenger wins', [challenger], 48, 52),
  ];
}

function within(what: string, shares: number[], leastPercent: number, mostPercent: number): Verdict {
  const target = leastPercent > 0 ? `${leastPercent}% to ${mostPercent}%` : `${mostPercent}% or less`;
  if (shares.length === 0) return { what, figure: 'too few to compare', target, met: null };
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const figure = least === most ? percent(least) : `${percent(least)} to ${percent(most)}`;
  return { what, figure, target, met: least >= leastPercent / 100 && most <= mostPercent / 100 };
}
