import { playAdventure } from '../src/play/adventure.js';
import type { Command } from '../src/router/command.js';
import { postScene } from '../src/router/handlers/adventure.js';
import { refuse } from '../src/router/replies.js';
import { quitPrompt } from '../src/views/scenes/adventure.js';

export const quit: Command = {
  name: 'quit',
  description: 'End your current adventure. It asks first',
  async run(request, game) {
    const { scene } = await playAdventure(game, request, { type: 'look' });
    if (scene.adventure === 'maze' && scene.save.maze.ending) return refuse({ type: 'run-over' });
    return postScene(scene, quitPrompt(scene));
  },
};
