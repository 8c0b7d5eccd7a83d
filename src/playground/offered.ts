import { ApplicationCommandType, ApplicationIntegrationType, type Locale } from 'discord-api-types/v10';
import type { Definition } from '../router/reply.js';
import type { User } from '../router/request.js';
import { CHANNELS, type ChannelName, isInServer } from './channels.js';
import { permissionsOf } from './members.js';
import type { MemberCommand } from './protocol.js';

/**
 * The commands that Discord would list for this player here. The others can still be typed, since a
 * server's overrides can show a command to anyone, and the bot has to refuse it by itself.
 */
export function offeredCommands(definitions: Definition[], player: User, channel: ChannelName): Definition[] {
  const install =
    channel === 'group' ? ApplicationIntegrationType.UserInstall : ApplicationIntegrationType.GuildInstall;
  return definitions.filter(({ contexts, integration_types, default_member_permissions: needed }) => {
    if (contexts && !contexts.includes(CHANNELS[channel].context)) return false;
    if (integration_types && !integration_types.includes(install)) return false;
    if (!needed || !isInServer(channel)) return true;
    // "0" means administrators only, and the playground has none.
    return needed !== '0' && (permissionsOf(player) & BigInt(needed)) === BigInt(needed);
  });
}

/** The entries in the menu on a member. */
export function memberCommands(definitions: Definition[], locale: string): MemberCommand[] {
  return definitions
    .filter(({ type }) => type === ApplicationCommandType.User)
    .map(({ name, name_localizations }) => ({ name, label: name_localizations?.[locale as Locale] ?? name }));
}
