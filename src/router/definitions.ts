import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Content } from '../game/content.js';
import type { MessageKey } from '../words/catalog.js';
import { DISCORD_LOCALES, type Languages } from '../words/languages.js';
import { english } from '../words/words.js';
import type { Command, Option } from './command.js';
import type { Definition } from './reply.js';

/** A command as Discord registers it. Names stay English, so that help and habits carry across languages. */
export function definitionsOf(command: Command, content: Content, languages: Languages): Definition[] {
  /** Discord ignores a translation that equals the default, so those are left out. */
  function localized<Field extends string>(field: Field, key: MessageKey): Record<Field, string> {
    const text = languages.of('en')(key);
    const others = DISCORD_LOCALES.map((locale) => [locale, languages.of(locale)(key)]).filter(
      ([, other]) => other !== text,
    );
    const translations = others.length > 0 && { [`${field}_localizations`]: Object.fromEntries(others) };
    return { [field]: text, ...translations } as Record<Field, string>;
  }

  function optionOf({ type, description, choices, options, ...option }: Option): APIApplicationCommandOption {
    return {
      ...option,
      type: ApplicationCommandOptionType[type],
      ...localized('description', description),
      ...(choices && {
        choices: choices.map(({ name, label, value }) => ({
          value,
          ...(name ? localized('name', name) : { name: label ?? value }),
        })),
      }),
      ...(options && { options: options.map(optionOf) }),
    } as APIApplicationCommandOption;
  }

  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const isForManagers = command.access === 'managers';
  // Others are offered everywhere, so that one which needs a server can say so.
  const where = {
    contexts: isForManagers ? [Guild] : [Guild, BotDM, PrivateChannel],
    integration_types: isForManagers ? [GuildInstall] : [GuildInstall, UserInstall],
    ...(isForManagers && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
  };
  const slash: Definition = {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    ...localized('description', command.description),
    options: (command.options?.(content, languages.locales) ?? []).map(optionOf),
    ...where,
  };
  if (!command.memberMenu) return [slash];
  // Requests carry the default name, so that one is the shipped English whatever an owner has changed.
  const name = { ...localized('name', command.memberMenu), name: english(command.memberMenu) };
  return [slash, { type: ApplicationCommandType.User, ...name, ...where }];
}
