import { DIRECTIONS } from '../src/game/maze/map.js';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';

export const explore: Command = {
  name: 'explore',
  description: 'Move to the next room',
  options: () => [choiceOption('direction', 'Which way to go', DIRECTIONS, true)],
  run: (request, game) =>
    adventure(request, game, { type: 'explore', direction: chosen(request.options.direction, DIRECTIONS) }),
};
