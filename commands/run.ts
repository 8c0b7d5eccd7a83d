import type { Command } from '../src/bot/command.js';
import { adventure } from '../src/bot/handlers/adventure.js';

export const run: Command = {
  name: 'run',
  description: 'Run away from a fight, in a random direction',
  run: (request, game) => adventure(request, game, { type: 'run' }),
};
