import { STRIKES } from '../game/content.js';
import { judgeCreatures } from './creatures/targets.js';
import type { DailyFigures, DailyStrategy } from './daily.js';
import { type Life, shareReaching, TOP_LEVEL } from './maze.js';
import type { Figures } from './measure.js';
import { type BestStrikes, RATED_HP } from './strikes.js';
import { count, percent } from './table.js';

export interface Verdict {
  what: string;
  figure: string;
  target: string;
  /** Null where there is nothing to compare, such as a single starter, or only a rough estimate. */
  met: boolean | null;
}

/** Each figure beside its target. */
export function judge(figures: Figures): Verdict[] {
  const { daily, strikes, lives } = figures;
  return [...judgeDaily(daily), ...judgeMaze(strikes, lives), ...judgeCreatures(figures)];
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
