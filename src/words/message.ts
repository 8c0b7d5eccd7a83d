// A catalog's line, in ICU MessageFormat. The parser's own formatter, intl-messageformat, walks the tree anew each time,
// at a twentieth of a move's CPU. Here the tree becomes functions once, and a test holds them to that formatter's results.
import {
  type MessageFormatElement,
  type PluralElement,
  parse,
  type SelectElement,
  TYPE,
} from '@formatjs/icu-messageformat-parser';
import { type Counting, countingIn } from './counting.js';

export type Values = Record<string, string | number | boolean>;
export type Part = MessageFormatElement;
/** Throws if a value is missing. */
export type Format = (values: Values) => string;

/** The kinds of part that a message may have: text, {name}, select, plural and #. */
export const PART_TYPES: TYPE[] = [TYPE.literal, TYPE.argument, TYPE.select, TYPE.plural, TYPE.pound];

/** Throws if the syntax is broken. */
export function parseMessage(message: string): Part[] {
  // Without `ignoreTag`, a mention such as <@1> would be read as a tag.
  return parse(message, { ignoreTag: true });
}

export function compile(message: string, locale: string): Format {
  return formatOf(parseMessage(message), countingIn(locale));
}

/** `pound` gives the count of the plural that these parts are a branch of. */
function formatOf(parts: Part[], counting: Counting, pound?: Format): Format {
  const pieces = parts.map((part): string | Format => {
    if (part.type === TYPE.pound) return pound as Format;
    if (part.type === TYPE.plural) return pluralOf(part, counting);
    if (part.type === TYPE.select) return selectOf(part, counting);
    const { value } = part;
    return part.type === TYPE.literal ? value : (values) => textOf(values, value);
  });
  const [first] = pieces;
  if (pieces.length === 1 && typeof first === 'function') return first;
  return (values) => {
    let text = '';
    for (const piece of pieces) text += typeof piece === 'string' ? piece : piece(values);
    return text;
  };
}

function selectOf(part: SelectElement, counting: Counting): Format {
  const { value: name } = part;
  const { branches, other } = branchesOf(part, counting);
  return (values) => (branches.get(textOf(values, name)) ?? other)(values);
}

function pluralOf(part: PluralElement, counting: Counting): Format {
  const { value: name, offset, pluralType = 'cardinal' } = part;
  const count = (values: Values): number => Number(values[name]) - offset;
  const { branches, other } = branchesOf(part, counting, (values) => counting.figures(count(values)));
  const form = counting[pluralType];
  return (values) =>
    (branches.get(`=${textOf(values, name)}`) ?? branches.get(form(count(values))) ?? other)(values);
}

function branchesOf(
  { options }: PluralElement | SelectElement,
  counting: Counting,
  pound?: Format,
): { branches: Map<string, Format>; other: Format } {
  const branches = new Map(
    Object.entries(options).map(([name, { value }]) => [name, formatOf(value, counting, pound)]),
  );
  return { branches, other: branches.get('other') as Format };
}

function textOf(values: Values, name: string): string {
  const value = values[name];
  if (value === undefined) throw new TypeError(`A message needs a value for {${name}}`);
  return `${value}`;
}
