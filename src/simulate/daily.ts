import { diceFrom } from '../game/dice.js';
import { alwaysRunning } from './careful-play.js';
import { escapes, findEscape } from './escape.js';
import { playDaily } from './play.js';
import { practise } from './practice.js';
import type { Strategy } from './sight.js';
import { alwaysAttacking, randomPlay } from './simple-play.js';
import { repeat, seedFor, type Trial } from './trial.js';

export const DAILY_STRATEGIES = ['careful', 'unhinted', 'attacking', 'running', 'random'] as const;
export type DailyStrategy = (typeof DAILY_STRATEGIES)[number];

/** Totals over all the days. */
export interface Tally {
  score: number;
  escaped: number;
  died: number;
}

export interface DailyFigures {
  days: number;
  /** Days for which a way out was found and replayed. */
  escapable: number;
  tallies: Record<DailyStrategy, Tally>;
}

/** For the five strategies and the search together; the built-in data takes about a third of it. */
const MOVES_PER_DAY = 1000;

export function measureDaily(trial: Trial): DailyFigures {
  const { content } = trial;
  const strategies: Record<DailyStrategy, Strategy> = {
    careful: practise(trial, true),
    unhinted: practise(trial, false),
    attacking: alwaysAttacking(content.hero.heal),
    running: alwaysRunning(content.rules),
    random: randomPlay,
  };
  const tallies = Object.fromEntries(
    DAILY_STRATEGIES.map((name) => [name, { score: 0, escaped: 0, died: 0 }]),
  ) as DailyFigures['tallies'];
  let escapable = 0;
  const days = repeat(trial.days, trial.days * MOVES_PER_DAY, (day) => {
    trial.progress('Playing daily dungeons', day / trial.days);
    const seed = seedFor(trial, 'days', day);
    const { route, tried } = findEscape(seed, content);
    if (route && escapes(route, seed, content)) escapable++;
    let moves = tried;
    for (const name of DAILY_STRATEGIES) {
      const result = playDaily(strategies[name], seed, content, diceFrom(seedFor(trial, 'choices', day)));
      tallies[name].score += result.score;
      if (result.ending === 'escaped' || result.ending === 'died') tallies[name][result.ending]++;
      moves += result.moves;
    }
    return moves;
  });
  return { days, escapable, tallies };
}
