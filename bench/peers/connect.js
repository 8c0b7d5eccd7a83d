// The peers are plain JavaScript, so that no loader runs in the processes that are measured.
import { Client } from 'discord.js';

/**
 * Logs a stock client in to the loopback Discord, and to nothing else.
 * @param {(interaction: import('discord.js').Interaction) => Promise<unknown>} onInteraction
 * @param {Partial<import('discord.js').ClientOptions>} options
 * @returns {Promise<string>}
 */
export function connect(onInteraction, options = {}) {
  const api = process.env.DISCORD_API_URL;
  if (!/^https?:\/\/127\.0\.0\.1:/.test(api ?? '')) throw new Error('Start this bot through `npm run bench`');
  // With no intents, as Crittercrawl has, discord.js caches no servers or members, and is at its fastest.
  const client = new Client({ intents: [], ...options, rest: { ...options.rest, api } });
  client.on('interactionCreate', (interaction) => onInteraction(interaction).catch(console.error));
  return client.login(process.env.DISCORD_TOKEN);
}
