import { DIRECTIONS } from '../src/game/maze/map.js';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { playScene } from './hero.js';

export const explore: Command = {
  name: 'explore',
  description: 'command.explore',
  options: () => [choiceOption('direction', 'command.explore.direction', DIRECTIONS, true)],
  run: (request, game) =>
    playScene(request, game, { type: 'explore', direction: chosen(request.options.direction, DIRECTIONS) }),
};
