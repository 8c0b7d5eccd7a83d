import { rankings } from '../src/play/top.js';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { publicly, refuse } from '../src/router/replies.js';
import { BOARD_NAMES } from '../src/saves/board.js';
import { topMessage } from '../src/views/top.js';

export const top: Command = {
  name: 'top',
  description: "See this server's best players, and your own place",
  options: () => [
    choiceOption('board', 'One board in full. Leave it out for the leaders of all four', BOARD_NAMES),
  ],
  async run(request, game) {
    if (request.guildId === null) return refuse({ type: 'top-in-dm' });
    const { board } = request.options;
    const names = board === undefined ? [...BOARD_NAMES] : [chosen(board, BOARD_NAMES)];
    return publicly(topMessage(request.user.id, await rankings(game, request, request.guildId, names)));
  },
};
