import type { z } from 'zod';
import { BOSS_MOVE_KINDS, type BossData, type BossMove, type BossTemplate } from '../game/boss/data.js';
import { type FileFindings, quote } from './findings.js';
import { LIMITS } from './limits.js';
import { field, keys, listOf, oneOf, readBySchema } from './schema-file.js';
import { colour, damageRange, icon, text, wholeNumber } from './values.js';

const MOST_BOSSES = 100;
const LONGEST_PATTERN = 12;

type Bounds = [least: number, most: number, sample: number];

const WEEK: Record<keyof BossData['week'], Bounds> = {
  firstHp: [1, LIMITS.amount, 500],
  eggs: [0, 20, 3],
  sortiesKept: [1, 7, 3],
};

const SORTIE: Record<keyof BossData['sortie'], Bounds> = {
  turns: [1, 20, 8],
  attackBonus: [1, LIMITS.stat, 10],
  levelPercent: [0, 100, 25],
  topLevel: [2, 999, 20],
  emptyPlaceHpPercent: [0, 200, 40],
  guardPercent: [0, 100, 75],
  guardMomentumPercent: [0, 300, 100],
  switchMomentumPercent: [0, 300, 50],
  armourPercent: [0, 100, 75],
  exposedPercent: [0, 300, 100],
  drainPercent: [0, 300, 100],
};

const OPENINGS: Record<keyof BossData['openings'], Bounds> = {
  crack: [1, 300, 50],
  daze: [1, 300, 50],
  weakSpot: [1, 300, 50],
};

const move = keys({
  name: field('name', text(LIMITS.name), 'Club Swing'),
  kind: field('kind', oneOf(BOSS_MOVE_KINDS), 'blow'),
  damage: field('damage', damageRange, '12-18').default({ min: 0, max: 0 }),
}).superRefine(({ kind, damage }: BossMove, context) => {
  if (damage.max === 0 && kind !== 'armour' && kind !== 'exposed')
    context.addIssue(`A move of the kind ${kind} does nothing without damage. Example: damage: 12-18`);
});

const boss: z.ZodType<BossTemplate> = keys({
  name: field('name', text(LIMITS.name), 'Lord Naptime'),
  description: field('description', text(LIMITS.description, { optional: true }), 'Hits hard, then naps.'),
  icon: field('icon', icon, 'ogre'),
  colour: field('colour', colour, '"#40c057"'),
  enrageBelowPercent: field('enrageBelowPercent', wholeNumber(0, 100), '40'),
  enragePercent: field('enragePercent', wholeNumber(0, 300), '50'),
  pattern: listOf('pattern', move, 1, LONGEST_PATTERN),
});

const bosses = listOf('bosses', boss, 1, MOST_BOSSES).superRefine((all, context) => {
  const names = new Set<string>();
  for (const [index, { name }] of all.entries()) {
    const message = `There is already a boss named ${quote(name)}. Rename one.`;
    if (names.has(name.toLowerCase())) context.addIssue({ code: 'custom', path: [index], message });
    names.add(name.toLowerCase());
  }
});

/** Null if the file has an error. With `usual`, each number that it leaves out, or the list, is taken from there. */
export function readBosses(source: string, findings: FileFindings, usual?: BossData): BossData | null {
  const file = keys({
    week: numbers(WEEK, usual?.week),
    sortie: numbers(SORTIE, usual?.sortie),
    openings: numbers(OPENINGS, usual?.openings),
    bosses: orElse(bosses, usual?.bosses),
  });
  return readBySchema(source, file, findings);
}

function numbers<Key extends string>(
  bounds: Record<Key, Bounds>,
  usual: Record<Key, number> | undefined,
): z.ZodType<Record<Key, number>> {
  const fields = Object.entries<Bounds>(bounds).map(([key, [least, most, sample]]) => [
    key,
    orElse(field(key, wholeNumber(least, most), String(sample)), usual?.[key as Key]),
  ]);
  return orElse(keys(Object.fromEntries(fields)) as z.ZodType<Record<Key, number>>, usual);
}

function orElse<T>(schema: z.ZodType<T>, fallback: T | undefined): z.ZodType<T> {
  return fallback === undefined ? schema : schema.optional().transform((written) => written ?? fallback);
}
