import {
  type APIApplicationCommandOption,
  ChannelType,
  type Locale,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Definition } from '../../router/reply.js';
import type { User } from '../../router/request.js';
import { SERVER_CHANNELS } from '../channels.js';
import { ROLES } from '../members.js';

export interface Choice {
  label: string;
  value: string;
  /** Every way to type it, folded. The label is first. */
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

/** Makes `Magic Missile`, `magic-missile` and `MAGICMISSILE` equal, and `mágico` and `magico`. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\s_@#-]|[\u0300-\u036f]/g, '');
}

/** Descriptions and choices are in the player's language. Names of commands and options are typed as defined. */
export function listUsages(definitions: Definition[], members: User[], locale = 'en-GB'): Usage[] {
  return definitions.flatMap((definition): Usage[] => {
    if (!('description' in definition)) return [];
    const { name, options = [] } = definition;
    const description = descriptionOf(definition, locale);
    const describe = (list: APIApplicationCommandOption[] = []): Option[] =>
      list.map((option) => describeOption(option, members, locale));
    const subcommands = options.filter((option) => option.type === OptionType.Subcommand);
    if (subcommands.length === 0) {
      return [{ title: `/${name}`, name, subcommand: null, description, options: describe(options) }];
    }
    return subcommands.map((subcommand) => ({
      title: `/${name} ${subcommand.name}`,
      name,
      subcommand: subcommand.name,
      description: descriptionOf(subcommand, locale),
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

function descriptionOf(
  item: { description: string; description_localizations?: LocalizationMap | null },
  locale: string,
): string {
  return item.description_localizations?.[locale as Locale] ?? item.description;
}

function describeOption(definition: APIApplicationCommandOption, members: User[], locale: string): Option {
  return {
    name: definition.name,
    description: descriptionOf(definition, locale),
    required: definition.required ?? false,
    autocomplete: 'autocomplete' in definition && definition.autocomplete === true,
    definition,
    choices: choicesOf(definition, members, locale),
  };
}

function choicesOf(option: APIApplicationCommandOption, members: User[], locale: string): Choice[] | null {
  const users = (): Choice[] =>
    members.map(({ id, name }) => choice(`@${name}`, id, `<@${id}>`, name.split(' ').at(-1) ?? name));
  const roles = (): Choice[] => ROLES.map(({ id, name }) => choice(`@${name}`, id, `<@&${id}>`));
  switch (option.type) {
    case OptionType.User:
      return users();
    case OptionType.Role:
      return roles();
    case OptionType.Mentionable:
      return [...users(), ...roles()];
    case OptionType.Channel:
      if (option.channel_types?.includes(ChannelType.GuildText) === false) return [];
      return SERVER_CHANNELS.map(({ id, name }) => choice(`#${name}`, id, `<#${id}>`));
    case OptionType.Boolean:
      return [choice('True', 'true'), choice('False', 'false')];
    default:
      if (!('choices' in option) || !option.choices?.length) return null;
      return option.choices.map(({ name, name_localizations, value }) =>
        choice(name_localizations?.[locale as Locale] ?? name, String(value), name),
      );
  }
}

function choice(label: string, value: string, ...aliases: string[]): Choice {
  return { label, value, spellings: [label, value, ...aliases].map(fold) };
}
