import type { Rules } from '../game/content.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { beginDuel, type Duel, other, stepDuel } from '../game/creatures/duel.js';
import { screechPays } from '../game/creatures/wild.js';
import type { Dice } from '../game/dice.js';
import { allowed } from './play.js';
import { repeat } from './trial.js';

/** Chooses for the side to move. A duel hides nothing from its players but the dice, which aren't in it. */
export type Duellist = (duel: Duel) => 'attack' | 'screech';

export const attacker: Duellist = () => 'attack';

/** Plays as a wild creature does. */
export function sensible(rules: Rules): Duellist {
  return ({ sides, mover }) => {
    const { creature, screeches } = sides[mover];
    const target = sides[other(mover)].creature;
    return screechPays(creature.attack, target, screeches, rules.duels.screechDrop) ? 'screech' : 'attack';
  };
}

export interface Match {
  pair: [CuteCreature, CuteCreature];
  /** With `wild`, the rules move for seat 1. */
  duellists: [Duellist, Duellist | 'wild'];
}

export interface Series {
  /** The share that seat 0 won. */
  won: number;
  /** The moves in each duel. */
  lengths: number[];
}

/** The mean length past which a series plays fewer duels. */
const MOVES_PER_DUEL = 50;

/** Live duels through the real rules. */
export function playSeries({ pair, duellists }: Match, duels: number, rules: Rules, dice: Dice): Series {
  const terms = { mode: 'live', levels: 'real', wild: duellists[1] === 'wild' } as const;
  const lengths: number[] = [];
  let wins = 0;
  repeat(duels, duels * MOVES_PER_DUEL, () => {
    let duel = beginDuel(pair, terms, rules, dice).state;
    while (!duel.result) {
      const move = (duellists[duel.mover] as Duellist)(duel);
      duel = allowed(stepDuel(duel, { seat: duel.mover, move, idleMs: 0 }, rules, dice)).state;
    }
    if (duel.result.winner === 0) wins++;
    lengths.push(duel.moves);
    return duel.moves;
  });
  return { won: wins / lengths.length, lengths };
}
