import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { CommandRequest, Request, User } from '../bot/request.js';

type Option = APIApplicationCommandInteractionDataOption;

/** Null for the kinds of interaction that the game never offers. */
export function toRequest(interaction: APIInteraction): Request | null {
  const author = interaction.member?.user ?? interaction.user;
  if (!author) return null;
  const { id } = interaction;
  const user = toUser(author, interaction.member?.nick);
  const guildId = interaction.guild_id ?? null;

  switch (interaction.type) {
    case InteractionType.MessageComponent: {
      const { data, message } = interaction;
      const values = 'values' in data ? data.values : [];
      const onPrivateMessage = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
      return { kind: 'press', id, user, guildId, customId: data.custom_id, values, onPrivateMessage };
    }
    case InteractionType.ApplicationCommand: {
      const { data } = interaction;
      if (data.type !== ApplicationCommandType.ChatInput) return null;
      const { subcommand, given } = descend(data.options);
      const options: CommandRequest['options'] = {};
      for (const option of given) if ('value' in option) options[option.name] = String(option.value);
      const users: CommandRequest['users'] = {};
      for (const named of Object.values(data.resolved?.users ?? {})) {
        users[named.id] = toUser(named, data.resolved?.members?.[named.id]?.nick);
      }
      return { kind: 'command', id, user, guildId, name: data.name, subcommand, options, users };
    }
    case InteractionType.ApplicationCommandAutocomplete: {
      const { name, options } = interaction.data;
      const focused = descend(options).given.find((option) => 'focused' in option && option.focused);
      const typed = focused && 'value' in focused ? String(focused.value) : '';
      return { kind: 'autocomplete', id, user, guildId, name, typed };
    }
    default:
      return null;
  }
}

/** The name that Discord itself shows in that place. */
function toUser(user: APIUser, nick: string | null | undefined): User {
  return { id: user.id, name: nick ?? user.global_name ?? user.username, bot: user.bot ?? false };
}

function descend(options: Option[] = []): { subcommand: string | null; given: Option[] } {
  const [first] = options;
  return first?.type === ApplicationCommandOptionType.Subcommand
    ? { subcommand: first.name, given: first.options ?? [] }
    : { subcommand: null, given: options };
}
