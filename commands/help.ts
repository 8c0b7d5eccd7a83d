import type { Command } from '../src/bot/command.js';
import { privately } from '../src/bot/replies.js';
import { helpMessage } from '../src/views/help.js';

export const help: Command = {
  name: 'help',
  description: 'How to play, on one screen',
  run: () => privately(helpMessage()),
};
