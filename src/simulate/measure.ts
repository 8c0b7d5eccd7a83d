import { type DailyFigures, measureDaily } from './daily.js';
import { type DuelFigures, measureDuels } from './duels.js';
import { measureLadder, type Rung } from './ladder.js';
import { type Life, measureMaze } from './maze.js';
import { type BestStrikes, rateStrikes } from './strikes.js';
import type { Trial } from './trial.js';

export interface Figures {
  daily: DailyFigures;
  strikes: BestStrikes;
  lives: Life[];
  duels: DuelFigures;
  ladder: Rung[];
}

export function measure(trial: Trial): Figures {
  return {
    daily: measureDaily(trial),
    strikes: rateStrikes(trial.content.rules),
    lives: measureMaze(trial),
    duels: measureDuels(trial),
    ladder: measureLadder(trial),
  };
}
