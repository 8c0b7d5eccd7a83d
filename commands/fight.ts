import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const fight: Command = {
  name: 'fight',
  description: 'Attack the enemy in front of you',
  run: (request, game) => adventure(request, game, { type: 'attack' }),
};
