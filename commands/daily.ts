import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const daily: Command = {
  name: 'daily',
  description: "Try today's dungeon: one try, the same for everyone",
  run: (request, game) => adventure(request, game, { type: 'enter', adventure: 'daily' }),
};
