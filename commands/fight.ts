import type { Command } from '../src/bot/command.js';
import { adventure } from '../src/bot/handlers/adventure.js';

export const fight: Command = {
  name: 'fight',
  description: 'Attack the enemy in front of you',
  run: (request, game) => adventure(request, game, { type: 'attack' }),
};
