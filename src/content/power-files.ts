import type { z } from 'zod';
import {
  EFFECTS,
  type Effect,
  type EffectKind,
  type Power,
  STRIKE_TRIGGERS,
  STRIKES,
  TRIGGERS,
  type Trigger,
} from '../game/content.js';
import { type FileFindings, quote } from './findings.js';
import { LIMITS } from './limits.js';
import { field, keys, listOf, oneOf, readBySchema } from './schema-file.js';
import { text, wholeNumber } from './values.js';

export type PowerList = 'relics' | 'traits' | 'knacks';

const IN_A_FIGHT: Trigger[] = [...STRIKE_TRIGGERS, 'blow'];
const WITH_A_STRIKE: Trigger[] = [...IN_A_FIGHT, 'kill'];
const AT_ANY_TIME = TRIGGERS.filter((when) => when !== 'sniff');
const MOST = LIMITS.effectAmount;

/** The triggers at which each effect can work, and its least and greatest amount. */
const USES: Record<EffectKind, { at: readonly Trigger[]; min: number; max: number }> = {
  damage: { at: IN_A_FIGHT, min: -MOST, max: MOST },
  damagePercent: { at: IN_A_FIGHT, min: -100, max: 300 },
  hp: { at: AT_ANY_TIME, min: -MOST, max: MOST },
  maxHp: { at: ['kill', 'heal', 'potion', 'level', 'taken'], min: -MOST, max: MOST },
  charge: { at: AT_ANY_TIME, min: 1, max: MOST },
  guard: { at: [...STRIKE_TRIGGERS, 'heal'], min: 1, max: 100 },
  burn: { at: IN_A_FIGHT, min: 1, max: MOST },
  fury: { at: IN_A_FIGHT, min: 1, max: MOST },
  enemyHp: { at: IN_A_FIGHT, min: 1, max: MOST },
  score: { at: ['kill'], min: 1, max: 300 },
  compass: { at: ['sniff'], min: 0, max: 0 },
};

/** Only a relic is taken, and a trait lasts only as long as its fight. */
const TRIGGERS_OF: Record<PowerList, readonly Trigger[]> = {
  relics: TRIGGERS,
  traits: [...WITH_A_STRIKE, 'heal'],
  knacks: TRIGGERS.filter((when) => when !== 'taken'),
};

/** `relics.yaml`, `traits.yaml` and `knacks.yaml` have one form. Null if the file has an error. */
export function readPowers(list: PowerList, source: string, findings: FileFindings): Power[] | null {
  const effect = keys({
    when: field('when', oneOf(TRIGGERS), 'strike'),
    with: field('with', oneOf(['any', 'spell', ...STRIKES] as const), 'fireball').optional(),
    roll: field('roll', wholeNumber(1, LIMITS.amount), '20').optional(),
    effect: field('effect', oneOf(EFFECTS), 'burn'),
    amount: field('amount', wholeNumber(-MOST, MOST), '5').optional(),
  })
    .transform((written): Effect => ({ with: 'any', roll: 0, amount: 0, ...written }))
    .superRefine((each, context) => {
      const fault = faultOf(each, list);
      if (fault) context.addIssue(fault);
    });
  const power = keys({
    name: field('name', text(LIMITS.powerName), 'Ember Heart'),
    effects: listOf('effects', effect, 1, LIMITS.effects),
  });
  const file = keys({ [list]: listOf(list, power, 0, LIMITS.powers).superRefine(refuseTwins) });
  return readBySchema(source, file, findings)?.[list] ?? null;
}

/** Why an effect would do nothing, or something other than it says. */
function faultOf({ when, with: strikes, roll, effect, amount }: Effect, list: PowerList): string | null {
  const { at, min, max } = USES[effect];
  const needsRoll = when === 'high' || when === 'low';
  if (!TRIGGERS_OF[list].includes(when))
    return `when is ${when}, but in ${list}.yaml it can be ${TRIGGERS_OF[list].join(', ')}.`;
  if (!at.includes(when)) return `${effect} does nothing at ${when}. Its when can be ${at.join(', ')}.`;
  if (strikes !== 'any' && !WITH_A_STRIKE.includes(when)) return `${when} has no strike, so leave out with.`;
  if (needsRoll && roll === 0) return `${when} needs a roll to compare with. Example: roll: 20`;
  if (!needsRoll && roll > 0) return 'Only high and low have a roll. Leave it out, or change when.';
  if (max === 0) return amount === 0 ? null : `${effect} has no amount. Leave it out.`;
  return amount === 0 || amount < min || amount > max
    ? `${effect} needs an amount from ${min} to ${max}${min < 0 ? ', other than 0' : ''}. Example: amount: 5`
    : null;
}

function refuseTwins(powers: Power[], context: z.RefinementCtx): void {
  const names = powers.map(({ name }) => name.toLowerCase());
  powers.forEach(({ name }, index) => {
    if (names.indexOf(name.toLowerCase()) === index) return;
    context.addIssue({ code: 'custom', path: [index], message: `${quote(name)} is here twice. Rename one.` });
  });
}
