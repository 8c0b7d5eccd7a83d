import type { BossData, BossMove, BossTemplate, OpeningKind } from '../../../src/game/boss/data.js';
import { beginSortie, stepSortie } from '../../../src/game/boss/sortie.js';
import type { Boss, Sortie, SortieAction } from '../../../src/game/boss/sortie-state.js';
import type { SignatureKind } from '../../../src/game/content.js';
import { atLevel, newCreature } from '../../../src/game/creatures/creature.js';
import type { Entrant } from '../../../src/game/creatures/fighter.js';
import { allowed, frozen, scriptedDice, speciesOf } from '../../support/game.js';

export function moveOf(kind: BossMove['kind'], min = 0, max = min): BossMove {
  return { name: `A ${kind}`, kind, damage: { min, max } };
}

export function templateOf(name: string, ...pattern: BossMove[]): BossTemplate {
  return {
    name,
    description: '',
    icon: null,
    colour: null,
    enrageBelowPercent: 40,
    enragePercent: 50,
    pattern,
  };
}

/** Boss data that stays as it is however data/ is tuned. */
export const DATA: BossData = frozen({
  week: { firstHp: 500, eggs: 3, sortiesKept: 3 },
  sortie: {
    turns: 8,
    attackBonus: 10,
    levelPercent: 25,
    topLevel: 21,
    emptyPlaceHpPercent: 50,
    guardPercent: 75,
    guardMomentumPercent: 100,
    switchMomentumPercent: 50,
    armourPercent: 75,
    exposedPercent: 100,
    drainPercent: 100,
  },
  openings: { crack: 50, daze: 100, weakSpot: 50 },
  bosses: [
    templateOf('Ogre', moveOf('blow', 10, 30), moveOf('exposed')),
    templateOf('Golem', moveOf('armour', 5, 9), moveOf('sweep', 10, 20)),
    templateOf('Lich', moveOf('chant', 30), moveOf('drain', 20)),
  ],
});

/** In a sortie it hits for 20, and has 2 defence, a signature move of power 10, and 40 HP on a full team. */
export function creature(kind: SignatureKind = 'blow', level = 1): Entrant {
  const signature = { name: 'Slam', kind, power: 10, growth: 50 };
  return { ...atLevel(newCreature(speciesOf('Pup', 40, 10, 2)), level), signature };
}

export const TRIO = [creature(), creature(), creature()];

interface Setting {
  team?: Entrant[];
  boss?: Partial<Boss>;
  opening?: OpeningKind;
}

/** At the first move of the pattern. */
export function sortieAgainst(pattern: BossMove[], { team = TRIO, boss, opening }: Setting = {}): Sortie {
  const standing = { ...templateOf('Ogre', ...pattern), number: 1, hp: 1000, maxHp: 1000, ...boss };
  return beginSortie(team, standing, opening ? { id: 1, kind: opening } : null, DATA, scriptedDice(0));
}

/** One turn, which must use exactly these rolls. A number is a switch to that place. */
export function turn(
  sortie: Sortie,
  move: Exclude<SortieAction['move'], 'switch'> | number,
  ...rolls: number[]
) {
  const dice = scriptedDice(...rolls);
  const action: SortieAction = typeof move === 'number' ? { move: 'switch', to: move } : { move };
  const step = allowed(stepSortie(frozen(sortie), action, dice));
  if (dice.left() > 0) throw new Error('A roll was not used');
  return step;
}
