import type { Species } from '../../game/content.js';
import { newCreature } from '../../game/creatures/creature.js';
import { mean } from '../trial.js';
import { type DuelFigures, LEVELS, type Pairing } from './duels.js';
import { chanceByAttacks, solveRace } from './race.js';

/** How a species does against the others with best play, at each of the levels. */
export interface Standing {
  species: Species;
  means: number[];
  worsts: Pairing[];
}

/** The first species is the wild ladder's pushover. It is not rated, and beating it counts for nothing. */
export function ratedOf(field: Species[]): Species[] {
  return field.length > 2 ? field.slice(1) : [];
}

export function standingsOf({ field, pairings }: DuelFigures): Standing[] {
  const rated = ratedOf(field);
  return rated.map((species) => {
    const own = pairings.filter(
      (pairing) => pairing.species === species && pairing.rival !== species && rated.includes(pairing.rival),
    );
    const byLevel = LEVELS.map((level) => own.filter((pairing) => pairing.level === level));
    return {
      species,
      means: byLevel.map((all) => mean(all.map((pairing) => pairing.best))),
      worsts: byLevel.map((all) => all.reduce((worst, each) => (each.best < worst.best ? each : worst))),
    };
  });
}

/** Each pair of different starters at level 1, once, with the first one's chance by attacks alone. */
export function starterPairings({ field, pairings }: DuelFigures): (Pairing & { attacks: number })[] {
  const race = solveRace(Math.max(...field.map((species) => (species.starter ? species.hp : 0))));
  return pairings
    .filter(({ species, rival, level }) => level === 1 && species.starter && rival.starter)
    .filter(({ species, rival }) => field.indexOf(species) < field.indexOf(rival))
    .map((pairing) => ({
      ...pairing,
      attacks: chanceByAttacks([newCreature(pairing.species), newCreature(pairing.rival)], race),
    }));
}
