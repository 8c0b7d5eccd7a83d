import type { Content, Rules, Species } from '../../game/content.js';
import { atLevel, newCreature } from '../../game/creatures/creature.js';
import { type Entrant, fighterOf } from '../../game/creatures/fighter.js';
import { type Dice, diceFrom } from '../../game/dice.js';
import { mean, seedFor, type Trial } from '../trial.js';
import { solveDuel } from './best-play.js';
import {
  attacker,
  type Duellist,
  playSeries,
  type Script,
  type Series,
  scripted,
  sensible,
} from './duellists.js';

/** One species against another at one level. */
export interface Pairing {
  species: Species;
  rival: Species;
  level: number;
  /** The share that `species` wins with best play on both sides. */
  best: number;
  /** False if the duel was too long to solve: then sensible play stands in for best play. */
  exact: boolean;
}

export interface LevelFigures {
  level: number;
  /** The moves in a sample of duels with best play on both sides, as many from each pairing. */
  lengths: number[];
  /** The share that best play wins against attacking alone. */
  bestOverAttacks: number;
  /** The shares won against best play, by sensible play and by the script that wins most. */
  sensible: number;
  script: Script & { won: number };
}

export interface DuelFigures {
  /** The species that were compared. */
  field: Species[];
  /** Both ways round, and mirrors too. */
  pairings: Pairing[];
  levels: LevelFigures[];
  /** The share of mirror duels at level 1 that the challenger wins. */
  challenger: number;
}

export const LEVELS = [1, 5, 9, 15, 30];

/** Pairings grow with the square of this. */
const MOST_SPECIES = 24;
/** For each level. Past them, pairings are estimated. */
const MOST_POSITIONS = 20_000_000;
/** At each level, for each figure that is found by playing. */
const DUELS = 4000;
const DUELS_PER_SCRIPT = 1200;
const MIRROR_DUELS = 20_000;
/** Poor play leads to many more positions to solve, so it meets only about this many pairings a level. */
const SAMPLED_PAIRS = 40;
const LATEST_SIGNATURE_TURN = 8;

type Play = (first: Duellist, second: Duellist, duels: number) => Series;

export function measureDuels(trial: Trial): DuelFigures {
  const field = fieldOf(trial.content);
  const dice = diceFrom(seedFor(trial, 'duels'));
  const measured = LEVELS.map((level) => measureLevel(trial, field, level, dice));
  return {
    field,
    pairings: measured.flatMap((each) => each.pairings),
    levels: measured.map((each) => each.figures),
    challenger: mean(measured.flatMap((each) => each.mirrors)),
  };
}

export function entrantAt(species: Species, level: number): Entrant {
  return { ...atLevel(newCreature(species), level), signature: species.signature };
}

function measureLevel(
  trial: Trial,
  field: Species[],
  level: number,
  dice: Dice,
): { pairings: Pairing[]; figures: LevelFigures; mirrors: number[] } {
  const { rules } = trial.content;
  const pairs = field.flatMap((species, index) => field.slice(index).map((rival) => ({ species, rival })));
  const stride = Math.ceil(pairs.length / Math.ceil(SAMPLED_PAIRS * trial.effort));
  const firstSampled = dice.roll(0, stride - 1);
  const share = (duels: number, among: number): number => Math.ceil((duels * trial.effort) / among);
  const scripts = scriptsFor(rules);
  const rivals = [attacker, sensible(rules), ...scripts.map((script) => scripted(script, rules))];
  const rivalWins = rivals.map((): number[] => []);
  const pairings: Pairing[] = [];
  const lengths: number[][] = [];
  const mirrors: number[] = [];
  let positions = 0;

  pairs.forEach(({ species, rival }, done) => {
    trial.progress(`Duelling at level ${level}`, done / pairs.length);
    const pair: [Entrant, Entrant] = [entrantAt(species, level), entrantAt(rival, level)];
    const play: Play = (first, second, duels) =>
      playSeries({ pair, duellists: [first, second] }, duels, rules, dice);
    const solution =
      positions < MOST_POSITIONS
        ? solveDuel([fighterOf(pair[0], level), fighterOf(pair[1], level)], rules)
        : null;
    const duellist = solution?.duellist ?? sensible(rules);
    const series = play(duellist, duellist, share(DUELS, pairs.length));
    const [best, exact] = [solution?.best ?? series.won, solution !== null];
    pairings.push({ species, rival, level, best, exact });
    if (species !== rival) pairings.push({ species: rival, rival: species, level, best: 1 - best, exact });
    else if (level === 1) mirrors.push(play(duellist, duellist, share(MIRROR_DUELS, field.length)).won);
    lengths.push(series.lengths);
    if (done % stride === firstSampled) {
      rivals.forEach((each, index) => {
        const duels = share(index < 2 ? DUELS : DUELS_PER_SCRIPT, (2 * pairs.length) / stride);
        rivalWins[index]?.push(play(each, duellist, duels).won, 1 - play(duellist, each, duels).won);
      });
    }
    positions += solution?.positions() ?? 0;
  });

  const [attacks = 0, sensibly = 0, ...byScript] = rivalWins.map(mean);
  const won = Math.max(...byScript);
  // Long pairings play fewer duels, and must not count for less.
  const fewest = Math.min(...lengths.map((series) => series.length));
  const figures = {
    level,
    lengths: lengths.flatMap((series) => series.slice(0, fewest)),
    bestOverAttacks: 1 - attacks,
    sensible: sensibly,
    script: { ...(scripts[byScript.indexOf(won)] as Script), won },
  };
  return { pairings, figures, mirrors };
}

function scriptsFor({ duels }: Rules): Script[] {
  return Array.from({ length: (duels.screeches + 1) * LATEST_SIGNATURE_TURN }, (_, index) => ({
    screeches: Math.floor(index / LATEST_SIGNATURE_TURN),
    signatureTurn: 1 + (index % LATEST_SIGNATURE_TURN),
  }));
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
