import type { Command } from '../src/router/command.js';
import { playScene } from './hero.js';

export const run: Command = {
  name: 'run',
  description: 'command.run',
  run: (request, game) => playScene(request, game, { type: 'run' }),
};
