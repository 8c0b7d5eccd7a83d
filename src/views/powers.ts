import type { Content, Power, Strike, Trigger } from '../game/content.js';
import { knackOf } from '../game/maze/powers.js';
import type { PowerKind } from '../game/maze/run.js';
import { ENGLISH, type MessageKey } from '../words/catalog.js';
import type { Values } from '../words/message.js';
import type { Words } from '../words/words.js';
import { remembered } from './remembered.js';
import { bold } from './text.js';

/** By kind and English name, so that an owner's enemy called Scout is not taken for the knack. */
const NAME_KEYS = new Map(
  Object.entries(ENGLISH.messages).flatMap(([key, name]) => {
    const kind = /^(relic|trait|knack)\./.exec(key)?.[1];
    return kind ? [[`${kind} ${name}`, key as MessageKey]] : [];
  }),
);

/** Plain text: translated if it is built in, and otherwise as written. */
export function powerName(t: Words, kind: PowerKind, name: string): string {
  const key = NAME_KEYS.get(`${kind} ${name}`);
  return key ? t(key) : name;
}

export const strikeName = remembered((t: Words, strike: Strike): string => t(`strike.${strike}`));

/** Lets a message say "loses 3" for an amount of -3. */
export function signed(amount: number): Values {
  return { amount: Math.abs(amount), less: amount < 0 };
}

/** An offer is drawn again at every step until it is taken, and each of its lines is several messages. */
const knownLines = new WeakMap<Power, WeakMap<Words, string>>();

/** Its name and what it does, ready for a message. */
export function powerLine(t: Words, kind: PowerKind, power: Power): string {
  const lines = knownLines.get(power) ?? new WeakMap<Words, string>();
  const line = lines.get(t) ?? `${bold(powerName(t, kind, power.name))} · ${explain(t, power)}`;
  knownLines.set(power, lines.set(t, line));
  return line;
}

/** Made from its effects and their numbers, so it stays true whatever an owner writes. */
function explain(t: Words, { effects }: Power): string {
  // Effects with one trigger share a sentence.
  const sentences = new Map<string, { when: Trigger; trigger: string; result: string }>();
  for (const { when, with: strikes, roll, effect, amount } of effects) {
    const spell = strikes === 'any' || strikes === 'spell' ? '' : strikeName(t, strikes);
    const trigger = t(`power.when.${when}`, { strikes, spell, roll });
    const first = sentences.get(trigger)?.result;
    const second = t(`power.does.${effect}`, { when, ...signed(amount) });
    sentences.set(trigger, { when, trigger, result: first ? t('power.both', { first, second }) : second });
  }
  return [...sentences.values()].map((values) => t('power.rule', values)).join(' ');
}

/** For a creature's card. Empty if the owner has turned knacks off. */
export function speciesKnackLine(t: Words, species: string, content: Content): string {
  const knack = knackOf(species, content);
  return knack ? t('knacks.card', { knack: powerLine(t, 'knack', knack) }) : '';
}
