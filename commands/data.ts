import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { erasureTicket, exportData } from '../src/play/data.js';
import { type Command, chosen } from '../src/router/command.js';
import { privately } from '../src/router/replies.js';
import { erasePrompt, exportMessage, NOTHING_STORED } from '../src/views/data.js';

export const data: Command = {
  name: 'data',
  description: 'Export or erase what the game has stored about you',
  options: () => [
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'export',
      description: 'Download everything that is stored about you',
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'delete',
      description: 'Erase everything that is stored about you. It asks first',
    },
  ],
  async run(request, game) {
    if (chosen(request.subcommand, ['export', 'delete']) === 'export') {
      const stored = await exportData(game, request);
      return privately(stored ? exportMessage(stored) : NOTHING_STORED);
    }
    const ticket = await erasureTicket(game, request);
    return privately(ticket ? erasePrompt(request.user.id, ticket) : NOTHING_STORED);
  },
};
