import type { Species } from '../game/content.js';
import type { DuelFigures, Pairing } from './duels.js';
import { mean } from './trial.js';

/** How a species does against the others. */
export interface Standing {
  species: Species;
  /** Mean shares won. */
  best: number;
  attacks: number;
  worst: Pairing;
}

/** The first species is the wild ladder's pushover. It is not rated, and beating it counts for nothing. */
export function standingsOf({ field, pairings }: DuelFigures): Standing[] {
  const rated = field.slice(1);
  if (rated.length < 2) return [];
  return rated.map((species) => {
    const own = pairings.filter(
      (pairing) => pairing.species === species && pairing.rival !== species && rated.includes(pairing.rival),
    );
    return {
      species,
      best: mean(own.map((pairing) => pairing.best)),
      attacks: mean(own.map((pairing) => pairing.attacks)),
      worst: own.reduce((worst, pairing) => (pairing.best < worst.best ? pairing : worst)),
    };
  });
}

/** Each pair of different starters, once. */
export function starterPairings({ field, pairings }: DuelFigures): Pairing[] {
  return pairings.filter(
    ({ species, rival }) => species.starter && rival.starter && field.indexOf(species) < field.indexOf(rival),
  );
}
