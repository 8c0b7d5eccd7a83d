import { type CreatureFigures, measureCreatures } from './creatures/measure.js';
import { type DailyFigures, measureDaily } from './daily.js';
import { type Life, measureMaze } from './maze.js';
import { type BestStrikes, rateStrikes } from './strikes.js';
import type { Trial } from './trial.js';

export interface Figures extends CreatureFigures {
  daily: DailyFigures;
  strikes: BestStrikes;
  lives: Life[];
}

export function measure(trial: Trial): Figures {
  const daily = measureDaily(trial);
  const lives = measureMaze(trial);
  return { daily, strikes: rateStrikes(trial.content.rules), lives, ...measureCreatures(trial, lives) };
}
