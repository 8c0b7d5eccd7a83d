import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { choicesLike, fold, type Option, synopsis, type Usage } from './usage.js';

export type Values = Partial<Record<string, string>>;

/** What is wrong with the typed text, and how to put it right. */
export interface Mistake {
  mistake: string;
}

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function oneOf(items: string[]): string {
  return alternatives.format(items);
}

export function whatFits({ choices, description }: Option): string {
  return choices?.length ? `Choose ${oneOf(choices.map(({ label }) => label))}.` : description;
}

/** Each word keeps the spaces after it, so that joining them gives the text back. Quotes hold words together. */
export function splitWords(text: string): string[] {
  return text.match(/(?:[\w-]+:)?"[^"]*"(?:\s+|$)|\S+\s*/g) ?? [];
}

/** The option that a word such as `direction:north` names, and what follows the colon. */
export function labelled(word: string, usage: Usage): { option: Option; rest: string } | undefined {
  const option = usage.options.find(({ name }) => word.toLowerCase().startsWith(`${name}:`));
  return option && { option, rest: word.slice(option.name.length + 1) };
}

/**
 * Reads a command's options. `name:value` always works. The name may be left out: a choice or a member
 * finds its own option, and any other text goes to the first option that takes text.
 */
export function readOptions(words: string[], usage: Usage): { values: Values } | Mistake {
  const loose: string[] = [];
  const named: { option: Option; words: string[] }[] = [];
  for (const word of words) {
    const label = labelled(word, usage);
    if (label) named.push({ option: label.option, words: [label.rest] });
    else (named.at(-1)?.words ?? loose).push(word);
  }

  const values: Values = {};
  for (const { option, words: given } of named) {
    if (option.name in values) return { mistake: `"${option.name}" is given twice.` };
    // A choice ends by itself, so `mode:quick @Player Two` leaves the member over.
    if (takeChoice(given, option, values, 'front')) loose.push(...given.map((word) => `${word.trimEnd()} `));
    else {
      const mistake = assign(textOf(given), option, values);
      if (mistake) return mistake;
    }
  }
  return readLoose(loose, usage, values) ?? { values };
}

function readLoose(words: string[], usage: Usage, values: Values): Mistake | undefined {
  const open = (): Option[] => usage.options.filter(({ name }) => !(name in values));
  const free = open().find(({ choices }) => !choices);
  // Only options that come before the free text may take words from its front: `Frog King` stays whole.
  const leading = (): Option[] => (free ? open().slice(0, open().indexOf(free)) : open());
  let taken = true;
  while (taken) {
    taken =
      leading().some((option) => takeChoice(words, option, values, 'front')) ||
      open().some((option) => takeChoice(words, option, values, 'back'));
  }
  if (words.length === 0) return undefined;

  const unknown = words.map((word) => /^([a-z]+):(?!\/\/)/.exec(word)?.[1]).find(Boolean);
  if (unknown) return { mistake: `${usage.title} has no option "${unknown}". It goes: ${synopsis(usage)}` };
  // A number is one word, so the words after it belong to the next option.
  if (free && takesNumber(free) && words.length > 1 && open().length > 1) {
    return assign(textOf(words.slice(0, 1)), free, values) ?? readLoose(words.slice(1), usage, values);
  }
  const text = textOf(words);
  const fitting = open().find(({ choices }) => choices && choicesLike(text, choices).length > 0);
  const option = free ?? fitting ?? open()[0];
  if (!option) return { mistake: `"${text}" is more than ${usage.title} takes. It goes: ${synopsis(usage)}` };
  return assign(text, option, values);
}

/** Moves the longest run of words that spells one of the option's choices out of `words` and into `values`. */
function takeChoice(words: string[], option: Option, values: Values, end: 'front' | 'back'): boolean {
  for (let count = option.choices ? words.length : 0; count > 0; count--) {
    const start = end === 'front' ? 0 : words.length - count;
    const spelling = fold(textOf(words.slice(start, start + count)));
    // What the player sees comes first: one choice's translation may be another's English name.
    const choice =
      option.choices?.find(({ spellings }) => spellings[0] === spelling) ??
      option.choices?.find(({ spellings }) => spellings.includes(spelling));
    if (choice) {
      values[option.name] = choice.value;
      words.splice(start, count);
      return true;
    }
  }
  return false;
}

function assign(text: string, option: Option, values: Values): Mistake | undefined {
  if (text === '') return { mistake: `"${option.name}:" needs a value. ${whatFits(option)}` };
  if (option.choices) {
    const [choice, rival] = choicesLike(text, option.choices);
    if (!choice || rival) return { mistake: `"${text}" won't do for ${option.name}. ${whatFits(option)}` };
    values[option.name] = choice.value;
    return undefined;
  }
  const rule = brokenRule(text, option);
  if (rule) return { mistake: `"${option.name}" must be ${rule}.` };
  values[option.name] = takesNumber(option) ? String(Number(text)) : text;
  return undefined;
}

function takesNumber({ definition }: Option): boolean {
  return definition.type === OptionType.Integer || definition.type === OptionType.Number;
}

/** The limits that Discord's own client enforces before it sends a command. */
function brokenRule(text: string, { definition }: Option): string | undefined {
  if (definition.type === OptionType.String) {
    const { min_length: min = 0, max_length: max = Infinity } = definition;
    if ([...text].length < min) return `at least ${min} characters long`;
    if ([...text].length > max) return `at most ${max} characters long`;
  } else if (definition.type === OptionType.Integer || definition.type === OptionType.Number) {
    const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = definition;
    if (definition.type === OptionType.Integer && !/^-?\d+$/.test(text)) return 'a whole number';
    if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return 'a number';
    if (Number(text) < min) return `at least ${min}`;
    if (Number(text) > max) return `at most ${max}`;
  }
  return undefined;
}

function textOf(words: string[]): string {
  return words
    .join('')
    .trim()
    .replace(/^"([^"]*)"$/, '$1');
}
