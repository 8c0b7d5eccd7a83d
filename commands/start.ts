import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { startersOf } from '../src/game/creatures/collection.js';
import { LONGEST_NAME } from '../src/game/name.js';
import { startHero } from '../src/play/start.js';
import { type Command, choiceOption } from '../src/router/command.js';
import { postScene } from '../src/router/handlers/adventure.js';
import { refuse } from '../src/router/replies.js';
import { sceneMessage } from '../src/views/scenes/adventure.js';

export const start: Command = {
  name: 'start',
  description: 'Make your hero, or rename the one you have. It never wipes anything',
  options: (content) => [
    {
      type: ApplicationCommandOptionType.String,
      name: 'name',
      description: `Your hero's name, up to ${LONGEST_NAME} characters`,
    },
    choiceOption(
      'starter',
      'Your first creature',
      startersOf(content).map((species) => species.name),
    ),
  ],
  async run(request, game) {
    const result = await startHero(game, request, request.options);
    return 'refusal' in result ? refuse(result.refusal) : postScene(result, sceneMessage(result));
  },
};
