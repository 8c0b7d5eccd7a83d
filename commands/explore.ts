import { type Command, choiceOption, chosen } from '../src/bot/command.js';
import { adventure } from '../src/bot/handlers/adventure.js';
import { DIRECTIONS } from '../src/game/maze/map.js';

export const explore: Command = {
  name: 'explore',
  description: 'Move to the next room',
  options: () => [choiceOption('direction', 'Which way to go', DIRECTIONS, true)],
  run: (request, game) =>
    adventure(request, game, { type: 'explore', direction: chosen(request.options.direction, DIRECTIONS) }),
};
