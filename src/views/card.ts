import { type CuteCreature, expFor } from '../game/creatures/creature.js';
import type { Subject } from '../pictures/picture.js';
import { dotted } from './text.js';

export function textCard(creature: CuteCreature): string[] {
  const title = `Level ${creature.level} ${creature.species}`;
  return [
    title,
    '-'.repeat([...title].length),
    ...(creature.special ? ['*** Special! ***'] : []),
    `HP: ${creature.hp}/${creature.maxHp}`,
    `ATK: ${creature.attack}`,
    `DEF: ${creature.defence}`,
    `XP: ${creature.exp}/${expFor(creature.level + 1)}`,
    `XP Val: ${creature.expValue}`,
  ];
}

export function statLine({ maxHp, attack, defence }: CuteCreature): string {
  return dotted(`HP ${maxHp}`, `ATK ${attack}`, `DEF ${defence}`);
}

/** For alt text and menus, where an emoji is not enough to say so. */
export function kindOf({ species, special }: CuteCreature): string {
  return special ? `Special ${species}` : species;
}

export function subjectOf({ species, icon, colour, special }: CuteCreature): Subject {
  return { name: species, icon, colour, special };
}
