// discord-gamecord's Snake, which defers each press, then edits its message. It saves nothing.
import { DefaultRestOptions, GatewayIntentBits } from 'discord.js';
import Snake from 'discord-gamecord/src/Snake.js';
import { connect } from './connect.js';

/** A game must outlast the other contenders' turns. */
const IDLE_MS = 3_600_000;

/** By message id: where the latest press on that message can edit it. */
const editPaths = new Map();

/**
 * The loopback Discord has no channel routes, so an edit goes to the press's own. This happens after
 * the library's queues, whose limit of 50 calls a second therefore applies as it does on Discord.
 * @type {typeof DefaultRestOptions.makeRequest}
 */
function makeRequest(url, init) {
  const rerouted = url.replace(/\/channels\/\d+\/messages\/(\d+)$/, (_, id) => editPaths.get(id));
  return DefaultRestOptions.makeRequest(rerouted, init);
}

await connect(
  async (interaction) => {
    if (interaction.isButton()) {
      const { message, applicationId, token } = interaction;
      editPaths.set(message.id, `/webhooks/${applicationId}/${token}/messages/@original`);
    } else await new Snake({ message: interaction, isSlashGame: true, timeoutTime: IDLE_MS }).startGame();
  },
  { intents: [GatewayIntentBits.Guilds], rest: { makeRequest } },
);
