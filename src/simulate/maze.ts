import type { Content } from '../game/content.js';
import { type Dice, diceFrom } from '../game/dice.js';
import { beginRun, endlessMaze } from '../game/maze/run.js';
import { stepMaze } from '../game/maze/step.js';
import { allowed, LONGEST_LIFE } from './play.js';
import { sightOf } from './sight.js';
import { alwaysAttacking } from './simple-play.js';
import { repeat, seedFor, type Trial } from './trial.js';

export interface Life {
  level: number;
  /** The move that earned a newcomer's first egg; null if none did. */
  firstEgg: number | null;
  moves: number;
  /** The experience that each kill gave. */
  kills: number[];
}

/** A run that gets here is stopped, since weak enemies would never end it. */
export const TOP_LEVEL = 10;

const RUNS = 2000;
const MOST_MOVES = 1_000_000;

/** Runs through the maze by someone who always attacks, and doesn't remember the maps. */
export function measureMaze(trial: Trial): Life[] {
  const dice = diceFrom(seedFor(trial, 'maze'));
  const choices = diceFrom(seedFor(trial, 'choices'));
  const lives: Life[] = [];
  const runs = RUNS * trial.effort;
  repeat(runs, MOST_MOVES * trial.effort, (round) => {
    trial.progress('Exploring the maze', round / runs);
    const life = live(trial.content, dice, choices);
    lives.push(life);
    return life.moves;
  });
  return lives;
}

function live(content: Content, dice: Dice, choices: Dice): Life {
  const choose = alwaysAttacking(content.hero.heal)(choices);
  const dungeon = endlessMaze(content);
  let run = beginRun(content);
  let firstEgg: number | null = null;
  const kills: number[] = [];
  let moves = 0;
  while (!run.ending && run.hero.level < TOP_LEVEL && moves < LONGEST_LIFE) {
    const move = choose(sightOf(run, Number.POSITIVE_INFINITY, content.rules));
    const { state, events } = allowed(stepMaze(run, move, content, dice, dungeon));
    run = state;
    moves++;
    for (const event of events) if (event.type === 'slew') kills.push(event.worth);
    if (kills.length === content.rules.eggs.firstKill) firstEgg ??= moves;
  }
  return { level: run.hero.level, firstEgg, moves, kills };
}

export function shareReaching(level: number, lives: Life[]): number {
  return lives.filter((life) => life.level >= level).length / lives.length;
}
