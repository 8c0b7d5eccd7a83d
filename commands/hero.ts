import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const hero: Command = {
  name: 'hero',
  description: 'Show where your hero is, with fresh buttons',
  run: (request, game) => adventure(request, game, { type: 'look' }),
};
