import { rankings } from '../src/play/top.js';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { publicly, refuse } from '../src/router/draft.js';
import { BOARD_NAMES } from '../src/saves/board.js';
import { topMessage } from '../src/views/top.js';

export const top: Command = {
  name: 'top',
  description: 'command.top',
  options: () => [choiceOption('board', 'command.top.board', BOARD_NAMES)],
  async run(request, game) {
    if (request.guildId === null) return refuse({ type: 'top-in-dm' });
    const { board } = request.options;
    const names = board === undefined ? [...BOARD_NAMES] : [chosen(board, BOARD_NAMES)];
    const boards = await rankings(game, request, request.guildId, names);
    return publicly(({ server }) => topMessage(server, request.user.id, boards));
  },
};
