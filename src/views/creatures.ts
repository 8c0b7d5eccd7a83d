import { ComponentType } from 'discord-api-types/v10';
import type { Content } from '../game/content.js';
import {
  type Collection,
  canHatch,
  creaturesOf,
  type OwnedCreature,
  waitingEggs,
} from '../game/creatures/collection.js';
import { encodePress, type PressOn } from './button-ids.js';
import { type Button, button, type Face, rows, wildButton } from './buttons.js';
import { kindOf, statLine, subjectOf, textCard } from './card.js';
import { descriptionOf, withHatching } from './hatching.js';
import { illustrated, type Message, type Row } from './message.js';
import { COLOURS } from './parts.js';
import { bold, codeBlock, counted, dotted, paragraphs, plain } from './text.js';

/** A player's collection, with what has just happened to it. */
export interface Menagerie {
  userId: string;
  name: string;
  turn: string;
  collection: Collection;
  content: Content;
  news: string[];
  hatched: OwnedCreature | null;
}

const PAGE_SIZE = 10;

export function choiceName(creature: OwnedCreature): string {
  return `#${creature.id} ${kindOf(creature)}, level ${creature.level}`;
}

/** Pages count from 0. */
export function collectionMessage(menagerie: Menagerie, wantedPage = 0): Message {
  const { collection, content, name, news } = menagerie;
  const all = creaturesOf(collection);
  const pages = Math.ceil(all.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages - 1);
  const shown = all.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const owned = new Set(all.map((creature) => creature.species));
  const found = content.species.filter((species) => owned.has(species.name)).length;
  const hatch = canHatch(collection, content)
    ? [control(menagerie, 'hatch', 0, { label: 'Hatch', style: 'good' })]
    : [];
  const turnTo = (number: number, label: string): Button[] =>
    number >= 0 && number < pages ? [control(menagerie, 'page', number, { label })] : [];
  const embed = {
    color: COLOURS.creature,
    title: '🐣 Creatures',
    description: paragraphs(
      news.map(plain),
      `${bold(name)} has ${found} of the ${counted(content.species.length, 'species', 'species')}.`,
      shown.flatMap((creature) => entryLines(creature, collection)),
      eggLine(collection, content),
      all.length === 1
        ? '-# Eggs come from maze kills, the lair, the daily dungeon and the wild ladder.'
        : '',
    ),
    footer: {
      text: dotted(
        `${all.length} of ${content.rules.eggs.collectionSize}`,
        pages > 1 ? `Page ${page + 1} of ${pages}` : '',
      ),
    },
  };
  const components = [
    menu(menagerie, shown),
    ...rows([...turnTo(page - 1, 'Previous'), ...turnTo(page + 1, 'Next'), ...hatch]),
  ];
  return withHatching({ embeds: [embed], components }, menagerie.hatched, content);
}

export function cardMessage(menagerie: Menagerie, creature: OwnedCreature): Message {
  const { collection, content, news, userId } = menagerie;
  const active = creature.id === collection.active.id;
  const page = Math.floor(creaturesOf(collection).indexOf(creature) / PAGE_SIZE);
  const embed = {
    color: creature.special ? COLOURS.gold : COLOURS.creature,
    title: `${creature.special ? '✨ ' : ''}${plain(creature.species)}`,
    description: paragraphs(news.map(plain), [
      descriptionOf(creature, content),
      codeBlock(textCard(creature)),
    ]),
    footer: { text: dotted(`#${creature.id}`, active ? 'Active: it sniffs, trains and duels' : 'Resting') },
  };
  const components = rows([
    active
      ? wildButton(userId)
      : control(menagerie, 'activate', creature.id, { label: 'Make active', style: 'main' }),
    control(menagerie, 'page', page, { label: 'All creatures' }),
    ...(collection.resting.length > 0 ? [control(menagerie, 'ask', creature.id, { label: 'Release' })] : []),
  ]);
  const { level, maxHp, attack, defence } = creature;
  return illustrated({ embeds: [embed], components }, embed, 'image', {
    name: 'card.png',
    description: `The card of ${kindOf(creature)}, level ${level}: ${maxHp} HP, attack ${attack}, defence ${defence}`,
    picture: {
      type: 'card',
      subject: subjectOf(creature),
      stats: { level, maxHp, attack, defence },
      words: { level: `Level ${level}`, special: 'Special', hp: 'HP', attack: 'ATK', defence: 'DEF' },
    },
  });
}

export function releasePrompt(menagerie: Menagerie, creature: OwnedCreature): Message {
  return {
    embeds: [
      {
        color: COLOURS.over,
        title: `Release ${plain(kindOf(creature))}?`,
        description: `It is level ${creature.level}, and it won't come back.`,
      },
    ],
    components: rows([
      control(menagerie, 'release', creature.id, { label: 'Confirm', style: 'danger' }),
      control(menagerie, 'card', creature.id, { label: 'Cancel' }),
    ]),
  };
}

function eggLine(collection: Collection, content: Content): string {
  const waiting = waitingEggs(collection);
  if (waiting === 0) return '';
  if (canHatch(collection, content)) return `🥚 Ready to hatch: ${counted(waiting, 'egg')}.`;
  return `🥚 Waiting for room: ${counted(waiting, 'egg')}. Release a creature to hatch one.`;
}

function entryLines(creature: OwnedCreature, { active }: Collection): string[] {
  const title = `${creature.special ? '✨ ' : ''}${bold(kindOf(creature))}`;
  return [
    dotted(title, `Level ${creature.level}`, creature.id === active.id ? '🐾 Active' : ''),
    `-# ${statLine(creature)}`,
  ];
}

function menu({ userId }: Menagerie, creatures: OwnedCreature[]): Row {
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: encodePress({ topic: 'creatures', users: [userId], verb: 'pick' }),
        placeholder: 'See a card, or change your active creature',
        options: creatures.map((creature) => ({
          label: choiceName(creature).slice(0, 100),
          description: statLine(creature),
          value: `${creature.id}`,
        })),
      },
    ],
  };
}

function control(
  { userId, turn }: Menagerie,
  verb: PressOn<'creatures'>['verb'],
  number: number,
  face: Face,
): Button {
  return button({ topic: 'creatures', users: [userId], turn, verb, number }, face);
}
