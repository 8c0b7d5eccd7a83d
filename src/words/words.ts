import { startOf } from '../game/calendar.js';
import { TITLES } from '../game/maze/enemy.js';
import { type Catalog, ENGLISH, type MessageKey } from './catalog.js';
import { compile, type Format, type Values } from './message.js';

/** One reader's language. A value is put in as it is, so braces and quotes in a name stay text. */
export interface Words {
  (key: MessageKey, values?: Values): string;
  /** A name or a description from the data files: translated if it is built in, and otherwise as written. */
  content(text: string): string;
  /** The same, for a name that may start with a magical enemy's title. */
  enemy(name: string): string;
  /** As in "north, south or east". */
  or(choices: string[]): string;
  /** What stands between the items of a plain list: a comma and a space, or "、". */
  comma: string;
  /** As in "December 2026". */
  month(time: number): string;
  /** A day by its number, in figures: "2026-12-25" in English, as in the log, and "25.12.2026" in German. */
  day(day: number): string;
}

const CONTENT_KEYS = new Map(
  Object.entries(ENGLISH.messages)
    .filter(([key]) => key.startsWith('content.'))
    .map(([key, text]) => [text, key as MessageKey]),
);

const NO_VALUES: Values = {};

const TITLED = new RegExp(`^(${TITLES.join('|')}) (.+)$`);

/**
 * A message comes from the first catalog that has it, and is compiled at its first use.
 * `untitled` are the owner's enemies, whose names may merely look titled, such as "Wizard Hat".
 */
export function createWords(catalogs: Catalog[], untitled = new Set<string>()): Words {
  const formats = new Map<MessageKey, Format>();
  const locale = catalogs[0]?.locale ?? 'en';
  // The English lines are British, with no comma before "or".
  const list = new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale, { type: 'disjunction' });

  function words(key: MessageKey, values = NO_VALUES): string {
    let format = formats.get(key);
    if (!format) {
      const catalog = catalogs.find(({ messages }) => messages[key] !== undefined) ?? ENGLISH;
      format = compile(catalog.messages[key] as string, catalog.locale);
      formats.set(key, format);
    }
    return format(values);
  }

  function content(text: string): string {
    const key = CONTENT_KEYS.get(text);
    return key ? words(key) : text;
  }

  function enemy(name: string): string {
    const [, title, base] = (untitled.has(name) ? null : TITLED.exec(name)) ?? [];
    if (!title || !base) return content(name);
    // `kind` lets a language make the title agree with a built-in enemy.
    const kind = CONTENT_KEYS.get(base)?.split('.').at(-1) ?? 'other';
    return words('enemy.titled', { title, kind, name: content(base) });
  }

  const or = (choices: string[]): string => list.format(choices);
  const comma = new Intl.ListFormat(locale).formatToParts(['a', 'b', 'c'])[1]?.value as string;
  const month = (time: number): string =>
    new Date(time).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const day = (number: number): string => {
    const date = new Date(startOf(number));
    return locale === 'en'
      ? date.toISOString().slice(0, 10)
      : date.toLocaleDateString(locale, { timeZone: 'UTC' });
  };
  return Object.assign(words, { content, enemy, or, comma, month, day });
}

/** The shipped English, whatever the owner has changed: the language of `GameLog.txt` and of exports. */
export const english: Words = createWords([ENGLISH]);
