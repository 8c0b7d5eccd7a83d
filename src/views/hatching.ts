import type { Content } from '../game/content.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { kindOf, statLine, subjectOf } from './card.js';
import { illustrated, type Message } from './message.js';
import { COLOURS } from './parts.js';
import { paragraphs, plain } from './text.js';

/** An owner may have taken the species out of the data since. */
export function descriptionOf(creature: CuteCreature, content: Content): string {
  return plain(content.species.find((species) => species.name === creature.species)?.description ?? '');
}

/** Adds an embed for a creature that has just hatched. No one action hatches two. */
export function withHatching(message: Message, creature: CuteCreature | null, content: Content): Message {
  if (!creature) return message;
  const species = plain(creature.species);
  const embed = {
    color: creature.special ? COLOURS.gold : COLOURS.creature,
    title: creature.special ? `✨ A special ${species} hatched!` : `🐣 ${species} hatched!`,
    description: paragraphs([descriptionOf(creature, content), `-# ${statLine(creature)}`]),
  };
  return illustrated({ ...message, embeds: [...message.embeds, embed] }, embed, 'image', {
    name: 'hatching.png',
    description: `${kindOf(creature)} hatching from its egg`,
    picture: {
      type: 'hatching',
      subject: subjectOf(creature),
      words: { greeting: 'Say hello to', hatched: 'It hatched!', special: 'Special!' },
    },
  });
}
