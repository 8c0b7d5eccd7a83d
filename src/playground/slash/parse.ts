import { nearest } from '../../base/spelling.js';
import { type Mistake, oneOf, readOptions, splitWords, type Values, whatFits } from './options.js';
import type { Usage } from './usage.js';

/** The usage that the text begins with, and the words after it. The slash may be left out. */
export function findUsage(text: string, usages: Usage[]): { usage: Usage; words: string[] } | undefined {
  const words = splitWords(text.trimStart().replace(/^\//, ''));
  const [first, second] = words.map((word) => word.trim().toLowerCase());
  const usage = usages.find(({ name, subcommand }) => name === first && (subcommand ?? second) === second);
  return usage && { usage, words: words.slice(usage.subcommand ? 2 : 1) };
}

/** Turns a line such as `/duel @Player Two quick` into what Discord would send for it. */
export function parseCommand(text: string, usages: Usage[]): { usage: Usage; options: Values } | Mistake {
  const found = findUsage(text, usages);
  if (!found) return { mistake: unknownCommand(text.trim(), usages) };
  const { usage, words } = found;
  const read = readOptions(words, usage);
  if ('mistake' in read) return read;
  const missing = usage.options.find(({ name, required }) => required && !(name in read.values));
  if (missing) return { mistake: `${usage.title} needs "${missing.name}". ${whatFits(missing)}` };
  return { usage, options: read.values };
}

function unknownCommand(text: string, usages: Usage[]): string {
  const typed = /^\/(\S+)/.exec(text)?.[1]?.toLowerCase();
  if (!typed) return 'The bot reads only commands. Type / to see them all.';
  const titles = (test: (name: string) => boolean): string =>
    oneOf(usages.filter(({ name }) => test(name)).map(({ title }) => title));

  const subcommands = titles((name) => name === typed);
  if (subcommands) return `Choose ${subcommands}.`;
  const near = titles((name) => name.startsWith(typed) || nearest(typed, [name], 1) !== null);
  return `There is no /${typed}. ${near ? `Did you mean ${near}?` : 'Type / to see every command.'}`;
}
