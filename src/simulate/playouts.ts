import type { Content } from '../game/content.js';
import { type Dice, diceFrom } from '../game/dice.js';
import type { Move, Run } from '../game/maze/run.js';
import { stepMaze } from '../game/maze/step.js';
import { allowed } from './play.js';
import { moveOf } from './strikes.js';
import { type Plan, planStrikes } from './tactics.js';
import { seedFor, type Trial } from './trial.js';

/** A turn in a fight, and the move that careful play made. */
export interface FightTurn {
  run: Run;
  move: Move;
}

/** Attack is clearly worse if it makes the fight this much longer, or costs this much more HP, on average. */
const CLEARLY = { turns: 0.25, hp: 3 };
const PLAYOUTS = 60;
const MOST_TURNS = 600;
const LONGEST_FIGHT = 20;

/**
 * Plays each turn's fight to its end through the real rules, many times: once with Attack first, and once with
 * the spell that careful play cast. A turn on which it attacked, healed or ran counts as one where Attack will do.
 */
export function shareWhereAttackIsWorse(turns: FightTurn[], trial: Trial): number | null {
  const stride = Math.ceil(turns.length / (MOST_TURNS * trial.effort));
  const sample = turns.filter((_, index) => index % stride === 0);
  const worse = sample.filter(({ run, move }, index) => {
    trial.progress('Playing fights out', index / sample.length);
    if (move.type !== 'spell') return false;
    const more = { turns: 0, hp: 0 };
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      const seed = seedFor(trial, 'playouts', index * PLAYOUTS + playout);
      const attacking = playOut(run, { type: 'attack' }, trial.content, diceFrom(seed));
      const casting = playOut(run, move, trial.content, diceFrom(seed));
      more.turns += attacking.turns - casting.turns;
      more.hp += casting.hp - attacking.hp;
    }
    return more.turns >= CLEARLY.turns * PLAYOUTS || more.hp >= CLEARLY.hp * PLAYOUTS;
  });
  return sample.length > 0 ? worse.length / sample.length : null;
}

function playOut(start: Run, first: Move, content: Content, dice: Dice): { turns: number; hp: number } {
  let run = allowed(stepMaze(start, first, content, dice)).state;
  let turns = 1;
  for (; run.enemy && !run.ending && turns < LONGEST_FIGHT; turns++) {
    const { strike } = planStrikes(run, content)[0] as Plan;
    run = allowed(stepMaze(run, moveOf(strike), content, dice)).state;
  }
  return { turns, hp: run.hero.hp };
}
