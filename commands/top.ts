import { BOARD_NAMES } from '../src/game/boards/periods.js';
import { claimMorning, isMorningDue } from '../src/play/server/morning.js';
import { rankings } from '../src/play/server/top.js';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { publicly } from '../src/router/draft.js';
import { inServer } from '../src/router/place.js';
import { morningMessage } from '../src/views/morning.js';
import { topMessage } from '../src/views/top.js';

export const top: Command = {
  name: 'top',
  description: 'command.top',
  access: 'server',
  options: () => [choiceOption('board', 'command.top.board', BOARD_NAMES)],
  async run(request, game) {
    const { board } = request.options;
    const names = board === undefined ? [...BOARD_NAMES] : [chosen(board, BOARD_NAMES)];
    const boards = await rankings(game, request, inServer(request).guildId, names);
    return publicly(({ server }) => topMessage(server, request.user.id, boards, game.content.rules));
  },
  afterPlay(request, game, { isPublic }) {
    if (!isPublic || !game.server || !isMorningDue(game.server, game.clock())) return null;
    return claimMorning(game, request, request.guildId).then((morning) =>
      morning ? [{ kind: 'public', view: ({ server }) => morningMessage(server, morning) }] : [],
    );
  },
};
