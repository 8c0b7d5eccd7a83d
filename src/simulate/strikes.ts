import { byStrike, type Range, type Rules, STRIKES, type Strike } from '../game/content.js';
import type { Move } from '../game/maze/run.js';

export interface Advice {
  /** The strikes that slay soonest on average: more than one if they tie. */
  best: Strike[];
  /** The mean number of turns that it then takes. Endless if no strike does damage. */
  turns: number;
}

const TIE = 1e-9;

/** The exact best strike for each enemy HP from 0 to `mostHp`, given the best strikes after it. */
export function adviseStrikes(rules: Rules, mostHp: number): Advice[] {
  const table: Advice[] = [{ best: [], turns: 0 }];
  for (let hp = 1; hp <= mostHp; hp++) {
    const options = STRIKES.map((strike) => ({ strike, turns: turnsWith(rules.maze.hero[strike], table) }));
    const turns = Math.min(...options.map((option) => option.turns));
    const best = options.filter((option) => option.turns <= turns + TIE).map((option) => option.strike);
    table.push({ best, turns });
  }
  return table;
}

/** Against one more HP than `table` covers. A roll of 0 changes nothing, so the strike is tried again. */
function turnsWith({ min, max }: Range, table: Advice[]): number {
  const hp = table.length;
  const least = Math.max(1, min);
  let total = max - min + 1;
  for (let damage = least; damage <= Math.min(max, hp); damage++)
    total += (table[hp - damage] as Advice).turns;
  return total / (max - least + 1);
}

export function moveOf(strike: Strike): Move {
  return strike === 'attack' ? { type: 'attack' } : { type: 'spell', spell: strike };
}

export interface BestStrikes {
  /** The enemy HP values at which each strike beats all the others. */
  alone: Record<Strike, number[]>;
  tied: number[];
}

export const RATED_HP = 60;

export function rateStrikes(rules: Rules): BestStrikes {
  const rated: BestStrikes = { alone: byStrike(() => []), tied: [] };
  adviseStrikes(rules, RATED_HP).forEach(({ best: [first, second] }, hp) => {
    if (first) (second ? rated.tied : rated.alone[first]).push(hp);
  });
  return rated;
}
