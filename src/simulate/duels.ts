import type { Content, Rules, Species } from '../game/content.js';
import { type CuteCreature, newCreature } from '../game/creatures/creature.js';
import { type Dice, diceFrom } from '../game/dice.js';
import { solveDuel } from './best-play.js';
import { attacker, type Duellist, playSeries, type Series, sensible } from './duellists.js';
import { chanceByAttacks, type Race, solveRace } from './race.js';
import { mean, seedFor, type Trial } from './trial.js';

/** One species against another at level 1. Each share is what `species` wins. */
export interface Pairing {
  species: Species;
  rival: Species;
  /** With best play on both sides, and by attacks alone. */
  best: number;
  attacks: number;
  /** False if the duel was too long to solve: then wild creatures' play stands in for best play. */
  exact: boolean;
}

export interface DuelFigures {
  /** The species that were compared. */
  field: Species[];
  /** Both ways round, and mirrors too. */
  pairings: Pairing[];
  /** The moves in a sample of duels with best play on both sides, as many from each pairing. */
  lengths: number[];
  /** The share that best play wins against attacking alone. */
  bestOverAttacks: number;
  /** The share of mirror duels that the challenger wins. */
  challenger: number;
}

/** Pairings grow with the square of this. */
const MOST_SPECIES = 16;
/** For each figure that is found by playing, over all its pairings. */
const DUELS = 20_000;

interface Table {
  rules: Rules;
  dice: Dice;
  race: Race;
  /** For each pairing, one way round. */
  duels: number;
}

export function measureDuels(trial: Trial): DuelFigures {
  const field = fieldOf(trial.content);
  const table: Table = {
    rules: trial.content.rules,
    dice: diceFrom(seedFor(trial, 'duels')),
    race: solveRace(Math.max(...field.map((species) => species.hp))),
    duels: Math.ceil((DUELS * trial.effort) / field.length ** 2),
  };
  const pairs = field.flatMap((species, index) => field.slice(index).map((rival) => ({ species, rival })));
  const pairings: Pairing[] = [];
  const lengths: number[][] = [];
  const overAttacks: number[] = [];
  const mirrors: number[] = [];
  pairs.forEach(({ species, rival }, done) => {
    trial.progress('Duelling', done / pairs.length);
    const pair: [CuteCreature, CuteCreature] = [newCreature(species), newCreature(rival)];
    const play = (first: Duellist, second: Duellist, duels = table.duels): Series =>
      playSeries({ pair, duellists: [first, second] }, duels, table.rules, table.dice);
    const { duellist, best, exact } = solveOrPlay(pair, table);
    const attacks = chanceByAttacks(pair, table.race);
    pairings.push({ species, rival, best, attacks, exact });
    lengths.push(play(duellist, duellist).lengths);
    overAttacks.push(play(duellist, attacker).won);
    if (species === rival) {
      mirrors.push(play(duellist, duellist, table.duels * field.length).won);
      return;
    }
    pairings.push({ species: rival, rival: species, best: 1 - best, attacks: 1 - attacks, exact });
    lengths.push(play(duellist, duellist).lengths);
    overAttacks.push(1 - play(attacker, duellist).won);
  });
  // Long pairings play fewer duels, and must not count for less.
  const fewest = Math.min(...lengths.map((series) => series.length));
  return {
    field,
    pairings,
    lengths: lengths.flatMap((series) => series.slice(0, fewest)),
    bestOverAttacks: mean(overAttacks),
    challenger: mean(mirrors),
  };
}

/** All the species, or if there are too many, the first, some starters, and an even spread of the rest. */
function fieldOf({ species }: Content): Species[] {
  const starters = species.filter((each) => each.starter).slice(0, MOST_SPECIES / 2);
  const chosen = new Set([...species.slice(0, 1), ...starters]);
  const rest = species.filter((each) => !chosen.has(each));
  const places = Math.min(rest.length, MOST_SPECIES - chosen.size);
  for (let place = 0; place < places; place++)
    chosen.add(rest[Math.floor((place * rest.length) / places)] as Species);
  return species.filter((each) => chosen.has(each));
}

function solveOrPlay(
  pair: [CuteCreature, CuteCreature],
  { rules, dice, race, duels }: Table,
): Pick<Pairing, 'best' | 'exact'> & { duellist: Duellist } {
  const solution = solveDuel(pair, rules, race);
  if (solution) return { ...solution, exact: true };
  const duellist = sensible(rules);
  const { won } = playSeries({ pair, duellists: [duellist, duellist] }, 4 * duels, rules, dice);
  return { duellist, best: won, exact: false };
}
