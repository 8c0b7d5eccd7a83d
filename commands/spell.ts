import { SPELLS, type Spell } from '../src/game/content.js';
import { type Command, UnknownChoiceError } from '../src/router/command.js';
import { english } from '../src/words/words.js';
import { playScene } from './hero.js';

/** The option's value is the shipped English name, whatever the choice is called. */
const optionValue = (cast: Spell): string => english(`strike.${cast}`);

export const spell: Command = {
  name: 'spell',
  description: 'command.spell',
  options: () => [
    {
      type: 'String',
      name: 'spell',
      description: 'command.spell.spell',
      required: true,
      choices: SPELLS.map((cast) => ({ value: optionValue(cast), name: `strike.${cast}` })),
    },
  ],
  run(request, game) {
    const cast = SPELLS.find((known) => optionValue(known) === request.options.spell);
    if (!cast) throw new UnknownChoiceError();
    return playScene(request, game, { type: 'spell', spell: cast });
  },
};
