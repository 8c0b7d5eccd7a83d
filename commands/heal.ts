import type { Command } from '../src/router/command.js';
import { playScene } from './hero.js';

export const heal: Command = {
  name: 'heal',
  description: 'command.heal',
  run: (request, game) => playScene(request, game, { type: 'heal' }),
};
