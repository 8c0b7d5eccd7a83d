import type { Command } from '../src/router/command.js';
import { privately } from '../src/router/replies.js';
import { helpMessage } from '../src/views/help.js';

export const help: Command = {
  name: 'help',
  description: 'How to play, on one screen',
  run: () => privately(helpMessage()),
};
