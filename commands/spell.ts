import { SPELLS } from '../src/game/content.js';
import { type Command, choiceOption, UnknownChoiceError } from '../src/router/command.js';
import { adventure } from '../src/router/handlers/adventure.js';
import { SPELL_NAMES } from '../src/views/lines.js';

export const spell: Command = {
  name: 'spell',
  description: 'Cast a spell at the enemy in front of you',
  options: () => [choiceOption('spell', 'Which spell to cast', Object.values(SPELL_NAMES), true)],
  run(request, game) {
    const cast = SPELLS.find((known) => SPELL_NAMES[known] === request.options.spell);
    if (!cast) throw new UnknownChoiceError();
    return adventure(request, game, { type: 'spell', spell: cast });
  },
};
