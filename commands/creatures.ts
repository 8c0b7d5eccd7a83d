import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { creaturesOf, type OwnedCreature } from '../src/game/creatures/collection.js';
import { listCreatures, viewCreatures } from '../src/play/creatures.js';
import type { Command } from '../src/router/command.js';
import { publicly, refuse } from '../src/router/replies.js';
import { cardMessage, choiceName, collectionMessage } from '../src/views/creatures.js';

const MOST_CHOICES = 25;

export const creatures: Command = {
  name: 'creatures',
  description: 'See your creatures, choose the active one, or release one',
  options: () => [
    {
      type: ApplicationCommandOptionType.String,
      name: 'creature',
      description: 'Whose card to show',
      autocomplete: true,
    },
  ],
  async run(request, game) {
    const menagerie = await viewCreatures(game, request);
    const typed = request.options.creature;
    if (typed === undefined) return publicly(collectionMessage(menagerie));
    const [creature] = matching(creaturesOf(menagerie.collection), typed);
    return creature ? publicly(cardMessage(menagerie, creature)) : refuse({ type: 'unknown-creature' });
  },
  async complete(request, game) {
    const choices = matching(await listCreatures(game, request), request.typed)
      .slice(0, MOST_CHOICES)
      .map((creature) => ({ name: choiceName(creature), value: `#${creature.id}` }));
    return { kind: 'choices', choices, outcome: 'ok' };
  },
};

/** By number, as a suggestion sends it, or by any part of a name: Discord lets people send what they typed. */
function matching(all: OwnedCreature[], typed: string): OwnedCreature[] {
  const wanted = typed.trim().toLowerCase();
  const id = /^#?(\d+)(?: |$)/.exec(wanted)?.[1];
  if (id) return all.filter((creature) => creature.id === Number(id));
  return all.filter((creature) => choiceName(creature).toLowerCase().includes(wanted));
}
