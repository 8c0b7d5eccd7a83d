import type { Command } from '../src/router/command.js';
import { playScene } from './hero.js';

export const fight: Command = {
  name: 'fight',
  description: 'command.fight',
  run: (request, game) => playScene(request, game, { type: 'attack' }),
};
