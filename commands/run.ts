import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const run: Command = {
  name: 'run',
  description: 'Run away from a fight, in a random direction',
  run: (request, game) => adventure(request, game, { type: 'run' }),
};
