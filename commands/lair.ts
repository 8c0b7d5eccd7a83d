import type { Command } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const lair: Command = {
  name: 'lair',
  description: "Raid the dragon's lair: a battle of wits, with no dice",
  run: (request, game) => adventure(request, game, { type: 'enter', adventure: 'lair' }),
};
