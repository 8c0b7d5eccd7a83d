import type { Command } from '../src/router/command.js';
import { playScene } from './hero.js';

export const maze: Command = {
  name: 'maze',
  description: 'command.maze',
  guide: 'help.maze',
  run: (request, game) => playScene(request, game, { type: 'enter', adventure: 'maze' }),
};
