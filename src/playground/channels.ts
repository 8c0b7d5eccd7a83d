import { InteractionContextType as Context } from 'discord-api-types/v10';
import { GUILD_ID } from './members.js';

export const CHANNEL_NAMES = ['dungeon', 'general', 'dm', 'group'] as const;
export type ChannelName = (typeof CHANNEL_NAMES)[number];

/** Each player has a `dm` of their own with the bot. In the `group` chat it is there only as a user's app. */
export const CHANNELS: Record<ChannelName, { id: string; context: Context }> = {
  dungeon: { id: GUILD_ID, context: Context.Guild },
  general: { id: '100000000000000010', context: Context.Guild },
  dm: { id: '100000000000000011', context: Context.BotDM },
  group: { id: '100000000000000012', context: Context.PrivateChannel },
};

export function isInServer(channel: ChannelName): boolean {
  return CHANNELS[channel].context === Context.Guild;
}

/** Those that an option, a menu or a mention can name. */
export const SERVER_CHANNELS = CHANNEL_NAMES.filter(isInServer).map((name) => ({
  id: CHANNELS[name].id,
  name,
}));
