/** A command, a subcommand or an option, as registered. */
export interface Definition {
  id?: string;
  type?: number;
  name: string;
  description?: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  options?: Definition[];
  min_length?: number;
  max_length?: number;
  min_value?: number;
  max_value?: number;
  contexts?: number[] | null;
  integration_types?: number[];
}

export const SUBCOMMAND = 1;
export const GROUP = 2;
const NAME = /^[-_'\p{L}\p{N}]{1,32}$/u;

/** Everything for which Discord would refuse this list of slash commands. */
export function checkCommands(commands: Definition[]): string[] {
  const problems = checkSiblings(commands, '');
  if (commands.length > 100) problems.push('more than 100 commands');
  for (const command of commands) {
    if (size(command) > 8000) problems.push(`/${command.name} has more than 8000 characters`);
    // A new application has only the server install enabled.
    if (command.integration_types?.includes(1)) problems.push(`/${command.name} needs the user install`);
    problems.push(...checkOptions(command, `/${command.name}`, null));
  }
  return problems;
}

function checkSiblings(siblings: Definition[], path: string): string[] {
  const problems: string[] = [];
  const seen = new Set<string>();
  for (const { name, description } of siblings) {
    if (!NAME.test(name) || name !== name.toLowerCase()) problems.push(`${path} ${name}: invalid name`);
    if (seen.has(name)) problems.push(`${path} ${name}: the name is used twice`);
    if (!fits(description)) problems.push(`${path} ${name}: a description has 1 to 100 characters`);
    seen.add(name);
  }
  return problems;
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
    .filter(({ name, value }) => !fits(name) || !fits(String(value)))
    .map(({ name }) => `choice "${name}": a name and a value have 1 to 100 characters`);
  return choices.length > 25 ? [...problems, 'more than 25 choices'] : problems;
}

function fits(text = ''): boolean {
  return text.trim() !== '' && [...text].length <= 100;
}

function size({ name, description = '', choices = [], options = [] }: Definition): number {
  const own = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join('');
  return options.reduce((sum, option) => sum + size(option), [...own].length);
}
