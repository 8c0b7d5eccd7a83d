import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Definition } from '../../router/reply.js';
import type { User } from '../../router/request.js';

export interface Choice {
  label: string;
  value: string;
  /** Every way to type it, folded. */
  spellings: string[];
}

export interface Option {
  name: string;
  description: string;
  required: boolean;
  /** Null where any text will do. */
  choices: Choice[] | null;
  autocomplete: boolean;
  definition: APIApplicationCommandOption;
}

/** Something that can be run: a command, or one of its subcommands. */
export interface Usage {
  /** Such as `/data export`. */
  title: string;
  name: string;
  subcommand: string | null;
  description: string;
  options: Option[];
}

/** Makes `Magic Missile`, `magic-missile` and `MAGICMISSILE` equal. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[\s_@-]/g, '');
}

export function listUsages(definitions: Definition[], members: User[]): Usage[] {
  return definitions.flatMap((definition): Usage[] => {
    if (!('description' in definition)) return [];
    const { name, description, options = [] } = definition;
    const describe = (list: APIApplicationCommandOption[] = []): Option[] =>
      list.map((option) => describeOption(option, members));
    const subcommands = options.filter((option) => option.type === OptionType.Subcommand);
    if (subcommands.length === 0) {
      return [{ title: `/${name}`, name, subcommand: null, description, options: describe(options) }];
    }
    return subcommands.map((subcommand) => ({
      title: `/${name} ${subcommand.name}`,
      name,
      subcommand: subcommand.name,
      description: subcommand.description,
      options: describe(subcommand.options),
    }));
  });
}

/** Such as `/duel [user] [mode]`. */
export function synopsis({ title, options }: Usage): string {
  return [title, ...options.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`))].join(' ');
}

/** The choices that begin with the text or, if none does, those that contain it. */
export function choicesLike(text: string, choices: Choice[]): Choice[] {
  const folded = fold(text);
  const beginning = choices.filter(({ spellings }) => spellings.some((word) => word.startsWith(folded)));
  return beginning.length > 0 ? beginning : choices.filter(({ label }) => fold(label).includes(folded));
}

function describeOption(definition: APIApplicationCommandOption, members: User[]): Option {
  const { name, description, required = false } = definition;
  const autocomplete = 'autocomplete' in definition && definition.autocomplete === true;
  return { name, description, required, autocomplete, definition, choices: choicesOf(definition, members) };
}

function choicesOf(option: APIApplicationCommandOption, members: User[]): Choice[] | null {
  if (option.type === OptionType.User) {
    return members.map(({ id, name }) => choice(`@${name}`, id, `<@${id}>`, name.split(' ').at(-1) ?? name));
  }
  if (option.type === OptionType.Boolean) return [choice('True', 'true'), choice('False', 'false')];
  if (!('choices' in option) || !option.choices?.length) return null;
  return option.choices.map(({ name, value }) => choice(name, String(value)));
}

function choice(label: string, value: string, ...aliases: string[]): Choice {
  return { label, value, spellings: [label, value, ...aliases].map(fold) };
}
