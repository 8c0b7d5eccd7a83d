import type { Command } from '../src/router/command.js';
import { playScene } from './hero.js';

export const lair: Command = {
  name: 'lair',
  description: 'command.lair',
  guide: 'help.lair',
  run: (request, game) => playScene(request, game, { type: 'enter', adventure: 'lair' }),
};
