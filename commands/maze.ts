import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const maze: Command = {
  name: 'maze',
  description: 'Enter the maze, or go back to where you left it',
  run: (request, game) => adventure(request, game, { type: 'enter', adventure: 'maze' }),
};
