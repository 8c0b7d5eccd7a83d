import type { Command } from '../src/router/command.js';
import { privately } from '../src/router/draft.js';
import { helpMessage } from '../src/views/help.js';

export function help(others: Command[]): Command {
  return {
    name: 'help',
    description: 'command.help',
    run: () => privately(({ player }) => helpMessage(player, others)),
  };
}
