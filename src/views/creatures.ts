import type { Content } from '../game/content.js';
import {
  type Collection,
  canHatch,
  creaturesOf,
  type OwnedCreature,
  waitingEggs,
} from '../game/creatures/collection.js';
import type { CollectionResult } from '../play/creatures.js';
import type { Words } from '../words/words.js';
import { encodePress, topic, type VerbOf } from './button-ids.js';
import { button, confirmRows, menu, placesMenu, rows } from './buttons.js';
import { descriptionOf, kindOf, statLine, subjectOf, textCard } from './card.js';
import { withHatching } from './hatching.js';
import { shownLines } from './lines.js';
import { illustrated, type Message } from './message.js';
import { COLOURS } from './parts.js';
import { speciesKnackLine } from './powers.js';
import { bold, codeBlock, dotted, paragraphs, plain } from './text.js';

export const CREATURES = topic('creatures', [
  'open',
  'page',
  'pick',
  'card',
  'activate',
  'ask',
  'release',
  'hatch',
]);

const PAGE_SIZE = 10;

export function choiceName(t: Words, creature: OwnedCreature): string {
  return t('creatures.choice', {
    id: creature.id,
    creature: kindOf(t, creature),
    level: creature.level,
  }).slice(0, 100);
}

/** Pages count from 0. */
export function collectionMessage(t: Words, result: CollectionResult, wantedPage = 0): Message {
  const { collection, content, name } = result;
  const all = creaturesOf(collection);
  const pages = Math.ceil(all.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages - 1);
  const shown = all.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  // A species that the owner has since taken out of the data still counts for those who have it.
  const owned = new Set(all.map((creature) => creature.species));
  const total = new Set([...owned, ...content.species.map((species) => species.name)]).size;
  const embed = {
    color: COLOURS.creature,
    title: t('creatures.title'),
    description: paragraphs(
      newsOf(t, result),
      t('creatures.count', { hero: bold(name), found: owned.size, total }),
      shown.flatMap((creature) => entryLines(t, creature, collection)),
      eggLine(t, collection, content),
      all.length === 1 ? `-# ${t('creatures.eggSources')}` : '',
    ),
    footer: {
      text: dotted(
        t('creatures.room', { count: all.length, most: content.rules.eggs.collectionSize }),
        pages > 1 ? t('creatures.page', { page: page + 1, pages }) : '',
      ),
    },
  };
  const options = shown.map((creature) => ({
    label: choiceName(t, creature),
    description: statLine(t, creature),
    value: `${creature.id}`,
  }));
  const turning = [
    button(idOf(result, 'page', page > 0 ? page - 1 : pages), { label: t('button.previous') }, page > 0),
    button(
      idOf(result, 'page', page + 1 + Number(page + 1 === pages)),
      { label: t('button.next') },
      page + 1 < pages,
    ),
  ];
  const components = rows(
    canHatch(collection, content)
      ? [button(idOf(result, 'hatch', 0), { label: t('button.hatch'), style: 'good' })]
      : [],
    menu(encodePress(CREATURES, { users: [result.userId], verb: 'pick' }), t('menu.creature'), options),
    pages > 1 ? turning : [],
  );
  return withHatching(t, { embeds: [embed], components }, result.hatched, content);
}

export function cardMessage(t: Words, result: CollectionResult, creature: OwnedCreature): Message {
  const { collection, content } = result;
  const { id, level, maxHp, attack, defence } = creature;
  const active = id === collection.active.id;
  const page = Math.floor(creaturesOf(collection).indexOf(creature) / PAGE_SIZE);
  const embed = {
    color: creature.special ? COLOURS.gold : COLOURS.creature,
    title: `${creature.special ? '✨ ' : ''}${plain(creature.species)}`,
    description: paragraphs(newsOf(t, result), [
      descriptionOf(t, creature, content),
      codeBlock(textCard(t, creature)),
      speciesKnackLine(t, creature.species, content),
    ]),
    footer: { text: dotted(`#${id}`, t(active ? 'creatures.isActive' : 'creatures.isResting')) },
  };
  const components = rows(
    active
      ? placesMenu(t, ['creatures'])
      : [button(idOf(result, 'activate', id), { label: t('button.activate'), style: 'main' })],
    [
      button(idOf(result, 'page', page), { label: t('button.allCreatures') }),
      ...(collection.resting.length > 0
        ? [button(idOf(result, 'ask', id), { label: t('button.release') })]
        : []),
    ],
  );
  const stats = { level, maxHp, attack, defence };
  const words = {
    level: t('picture.level', { level }),
    special: t('picture.special'),
    hp: t('picture.hp'),
    attack: t('picture.attack'),
    defence: t('picture.defence'),
  };
  return illustrated({ embeds: [embed], components }, embed, 'image', {
    name: 'card.png',
    description: t('alt.card', { creature: kindOf(t, creature), ...stats }),
    picture: { type: 'card', subject: subjectOf(creature), stats, words },
  });
}

export function releasePrompt(t: Words, result: CollectionResult, creature: OwnedCreature): Message {
  const { id, level } = creature;
  const title = t('release.title', { id, creature: plain(kindOf(t, creature)) });
  return {
    embeds: [{ color: COLOURS.over, title, description: t('release.cost', { level }) }],
    components: confirmRows(t, idOf(result, 'release', id), idOf(result, 'card', id)),
  };
}

function newsOf(t: Words, { news, stale }: CollectionResult): string[] {
  return stale ? [t('creatures.stale')] : shownLines(t, news);
}

function eggLine(t: Words, collection: Collection, content: Content): string {
  const eggs = waitingEggs(collection);
  return eggs === 0
    ? ''
    : t(canHatch(collection, content) ? 'creatures.eggsReady' : 'creatures.eggsWaiting', { eggs });
}

function entryLines(t: Words, creature: OwnedCreature, { active }: Collection): string[] {
  const { id, level, special } = creature;
  const title = `${special ? '✨ ' : ''}${bold(kindOf(t, creature))} \\#${id}`;
  return [
    dotted(title, t('creature.level', { level }), id === active.id ? t('creatures.active') : ''),
    `-# ${statLine(t, creature)}`,
  ];
}

function idOf({ userId, turn }: CollectionResult, verb: VerbOf<typeof CREATURES>, number: number): string {
  return encodePress(CREATURES, { users: [userId], turn, verb, number });
}
