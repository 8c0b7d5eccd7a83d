import type { User } from '../../router/request.js';
import type { Completion, Suggestion } from '../protocol.js';
import { labelled, readOptions } from './options.js';
import { findUsage, parseCommand } from './parse.js';
import { choicesLike, type Option, synopsis, type Usage } from './usage.js';

/** Asks the bot what fits a command's autocomplete option. */
export type Autocomplete = (command: Usage, typed: string) => Promise<{ name: string; value: string }[]>;

// The value being typed is looked for among this many of the last words.
const LOOK_BACK = 4;

/** What could come next in the command box. */
export async function complete(
  text: string,
  usages: Usage[],
  player: User,
  autocomplete: Autocomplete,
): Promise<Completion> {
  const ready = !('mistake' in parseCommand(text, usages));
  const spaced = /\s$/.test(text);
  const found = findUsage(text, usages);
  if (!found || (found.words.length === 0 && !spaced)) {
    return { ready, heading: 'Commands', suggestions: suggestCommands(text, usages) };
  }

  const { usage, words } = found;
  const heading = synopsis(usage);
  const settled = spaced && 'values' in readOptions(words, usage);
  const last = spaced ? words.length : words.length - 1;
  for (let split = settled ? last : Math.max(0, words.length - LOOK_BACK); split <= last; split++) {
    const read = readOptions(words.slice(0, split), usage);
    if ('mistake' in read) continue;
    const partial = words.slice(split).join('');
    const label = labelled(partial, usage);
    const before = `${usage.title} ${words.slice(0, split).join('')}`;
    const suggestions: Suggestion[] = [];
    for (const option of label ? [label.option] : usage.options) {
      if (option.name in read.values) continue;
      const typed = (label ? label.rest : partial).trim();
      const offers = option.autocomplete
        ? (await autocomplete(usage, typed)).map(({ name, value }) => ({ label: name, insert: value }))
        : offerChoices(option, typed, player);
      const detail = `${option.name}: ${option.description}`;
      const start = `${before}${option.name}:`;
      suggestions.push(...offers.map(({ label, insert }) => ({ label, detail, text: `${start}${insert} ` })));
      if (!label && offers.length === 0 && option.name.startsWith(typed.toLowerCase())) {
        suggestions.push({ label: `${option.name}:`, detail: option.description, text: start });
      }
    }
    if (suggestions.length > 0) return { ready, heading, suggestions };
  }
  return { ready, heading, suggestions: [] };
}

function suggestCommands(text: string, usages: Usage[]): Suggestion[] {
  const typed = `/${text.trimStart().replace(/^\//, '').toLowerCase()}`;
  return usages
    .filter(({ title }) => title.startsWith(typed))
    .map((usage) => ({ label: synopsis(usage), detail: usage.description, text: `${usage.title} ` }));
}

/** The player is left out of the members, since the first offer is the one that Enter picks. */
function offerChoices(option: Option, typed: string, player: User): { label: string; insert: string }[] {
  const sign = /^[@#]/.exec(typed)?.[0] ?? '';
  return choicesLike(typed, option.choices ?? [])
    .filter(({ label, value }) => value !== player.id && label.startsWith(sign))
    .map(({ label }) => ({ label, insert: label }));
}
