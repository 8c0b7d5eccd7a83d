import type { PowerKind } from '../game/maze/run.js';
import { ENGLISH, type MessageKey } from '../words/catalog.js';
import type { Values, Words } from '../words/words.js';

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

/** Lets a message say "loses 3" for an amount of -3. */
export function signed(amount: number): Values {
  return { amount: Math.abs(amount), less: amount < 0 };
}
