type Translations = Record<string, string> | null;

/** What a command, an option and a choice have in common. */
export interface Named {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
}

/** A command, a subcommand or an option, as registered. */
export interface Definition extends Named {
  id?: string;
  type?: number;
  required?: boolean;
  autocomplete?: boolean;
  choices?: (Named & { value: string | number })[];
  options?: Definition[];
  min_length?: number;
  max_length?: number;
  min_value?: number;
  max_value?: number;
  contexts?: number[] | null;
  integration_types?: number[];
  default_member_permissions?: string | null;
  /** Of an Entry Point command. */
  handler?: number;
}

export const SUBCOMMAND = 1;
export const GROUP = 2;
export const ENTRY_POINT = 4;
/** By type: slash commands, the user menu, the message menu and the Entry Point. */
const MAX_COMMANDS = { 1: 100, 2: 15, 3: 15, [ENTRY_POINT]: 1 };
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES =
  `bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE
  th tr uk vi zh-CN zh-TW`.split(/\s+/);

/** Everything for which Discord would refuse these commands of an application with these install types. */
export function checkCommands(commands: Definition[], installTypes = [0]): string[] {
  const problems: string[] = [];
  for (const [type, max] of Object.entries(MAX_COMMANDS)) {
    const siblings = commands.filter((command) => (command.type ?? 1) === Number(type));
    if (siblings.length > max) problems.push(`more than ${max} commands of type ${type}`);
    problems.push(...(type === '2' || type === '3' ? checkMenu(siblings) : checkSiblings(siblings, '')));
  }
  for (const command of commands) {
    const path = `/${command.name}`;
    const { integration_types: types = installTypes, contexts, default_member_permissions: bits } = command;
    if (size(command) > 8000) problems.push(`${path} has more than 8000 characters`);
    for (const type of types.filter((each) => !installTypes.includes(each))) {
      problems.push(`${path} needs the ${type === 1 ? 'user' : 'server'} install`);
    }
    if (contexts?.includes(2) && !types.includes(1))
      problems.push(`${path}: context 2 needs the user install`);
    if (bits != null && (typeof bits !== 'string' || !/^\d+$/.test(bits))) {
      problems.push(`${path}: permissions are a decimal string`);
    }
    problems.push(...checkOptions(command, path, null));
  }
  return problems;
}

function checkMenu(entries: Definition[]): string[] {
  return entries.flatMap((entry, index) => {
    const problems = checkLocales(entry);
    if (!names(entry).every((name) => fits(name, 32))) problems.push('invalid name');
    if (entries.findIndex(({ name }) => name === entry.name) < index) problems.push('the name is used twice');
    if (descriptions(entry).some(Boolean) || entry.options?.length) {
      problems.push('a menu entry has no description and no options');
    }
    return problems.map((problem) => `${entry.name}: ${problem}`);
  });
}

function checkSiblings(siblings: Definition[], path: string): string[] {
  return siblings.flatMap((each, index) => {
    const problems = checkLocales(each);
    if (!names(each).every((name) => NAME.test(name) && name === name.toLowerCase())) {
      problems.push('invalid name');
    }
    if (siblings.slice(0, index).some((other) => clashes(each, other))) {
      problems.push('the name is used twice');
    }
    if (!descriptions(each).every((text) => fits(text)))
      problems.push('a description has 1 to 100 characters');
    return problems.map((problem) => `${path} ${each.name}: ${problem}`);
  });
}

function clashes(one: Named, other: Named): boolean {
  return (
    names(one).includes(other.name) ||
    names(other).includes(one.name) ||
    Object.entries(one.name_localizations ?? {}).some(
      ([locale, name]) => other.name_localizations?.[locale] === name,
    )
  );
}

function checkLocales({ name_localizations, description_localizations }: Named): string[] {
  return Object.keys({ ...name_localizations, ...description_localizations })
    .filter((locale) => !LOCALES.includes(locale))
    .map((locale) => `there is no locale ${locale}`);
}

function names({ name, name_localizations }: Named): string[] {
  return [name, ...Object.values(name_localizations ?? {})];
}

function descriptions({ description = '', description_localizations }: Named): string[] {
  return [description, ...Object.values(description_localizations ?? {})];
}

function checkOptions(parent: Definition, path: string, parentType: number | null): string[] {
  const options = parent.options ?? [];
  const problems = checkSiblings(options, path);
  if (options.length > 25) problems.push(`${path}: more than 25 options`);
  const nested = options.filter(({ type }) => type === SUBCOMMAND || type === GROUP);
  if (nested.length > 0 && nested.length < options.length)
    problems.push(`${path}: mixes subcommands and options`);
  const nestsWell =
    parentType === null ||
    (parentType === GROUP ? options.every(({ type }) => type === SUBCOMMAND) : nested.length === 0);
  if (!nestsWell) problems.push(`${path}: invalid nesting`);

  for (const [index, option] of options.entries()) {
    const here = `${path} ${option.name}`;
    const choices = option.choices ?? [];
    if (option.required && index > 0 && !options[index - 1]?.required) {
      problems.push(`${here}: required options come first`);
    }
    if (choices.length > 0 && option.autocomplete) problems.push(`${here}: has choices and autocomplete`);
    problems.push(...checkChoices(choices).map((problem) => `${here}: ${problem}`));
    problems.push(...checkOptions(option, here, option.type ?? 0));
  }
  return problems;
}

/** Fixed choices and autocomplete results have the same limits. */
export function checkChoices(choices: NonNullable<Definition['choices']>): string[] {
  const problems = choices
    .filter((choice) => ![...names(choice), String(choice.value)].every((text) => fits(text)))
    .map(({ name }) => `choice "${name}": a name and a value have 1 to 100 characters`);
  problems.push(...choices.flatMap(checkLocales));
  return choices.length > 25 ? [...problems, 'more than 25 choices'] : problems;
}

function fits(text: string, max = 100): boolean {
  return text.trim() !== '' && [...text].length <= max;
}

/** Each field counts once, in its longest language. */
function size(definition: Definition): number {
  const { choices = [], options = [] } = definition;
  const fields = [
    names(definition),
    descriptions(definition),
    ...choices.flatMap((choice) => [names(choice), [String(choice.value)]]),
  ];
  const lengths = fields.map((texts) => Math.max(...texts.map((text) => [...text].length)));
  return [...lengths, ...options.map(size)].reduce((sum, length) => sum + length);
}
