import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const heal: Command = {
  name: 'heal',
  description: 'Heal: once a level in the maze, as often as you dare in the lair',
  run: (request, game) => adventure(request, game, { type: 'heal' }),
};
