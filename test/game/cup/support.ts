import { atLevel, newCreature } from '../../../src/game/creatures/creature.js';
import { entrantOf } from '../../../src/game/creatures/fighter.js';
import { type CupAction, openCup, stepCup } from '../../../src/game/cup/cup.js';
import type { Cup, CupEntrant } from '../../../src/game/cup/cup-state.js';
import { allowed, frozen, seedOf, testContent } from '../../support/game.js';

const content = testContent();
export const { rules } = content;
export const HOUR = 3_600_000;
export const OPENED = Date.UTC(2025, 0, 6);

/** The lower the number, the higher the rating. Teams differ in size, species and level. */
export function entrant(number: number): CupEntrant {
  const team = Array.from({ length: 1 + (number % 3) }, (_, place) => {
    const species = content.species[(number + place) % content.species.length];
    return entrantOf(atLevel(newCreature(species), 1 + ((7 * number) % 20)), content);
  });
  return { userId: `user-${number}`, name: `Name ${number}`, rating: 2000 - number, team };
}

export function act(cup: Cup, action: CupAction, now = OPENED) {
  return stepCup(frozen(cup), action, now, rules);
}

/** With the lowest rated as its opener, and an hour's sign-up. */
export function signedUp(size: number, seed = 1): Cup {
  let cup = allowed(openCup(entrant(size - 1), OPENED, seedOf(seed)));
  for (let number = size - 2; number >= 0; number--)
    cup = allowed(act(cup, { move: 'join', entrant: entrant(number) })).state;
  return cup;
}

export function started(size: number, seed = 1): Cup {
  return allowed(act(signedUp(size, seed), { move: 'start', userId: `user-${size - 1}` })).state;
}
