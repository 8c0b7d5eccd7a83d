import { type CreatureFigures, measureCreatures } from './creatures/measure.js';
import { type DailyFigures, measureDaily } from './daily.js';
import { type MazeFigures, measureMaze } from './maze.js';
import { type BestStrikes, rateStrikes } from './strikes.js';
import type { Trial } from './trial.js';

export interface Figures extends CreatureFigures {
  daily: DailyFigures;
  strikes: BestStrikes;
  maze: MazeFigures;
}

export function measure(trial: Trial): Figures {
  const daily = measureDaily(trial);
  const maze = measureMaze(trial);
  return {
    daily,
    strikes: rateStrikes(trial.content.rules),
    maze,
    ...measureCreatures(trial, maze.lives.attacking),
  };
}
