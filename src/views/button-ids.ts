import type { AdventureAction } from '../game/adventure.js';
import { DUEL_MOVES } from '../game/creatures/duel.js';

/** An adventure's buttons do exactly what its commands do. */
export const ADVENTURE_ACTIONS = {
  north: { type: 'explore', direction: 'north' },
  south: { type: 'explore', direction: 'south' },
  east: { type: 'explore', direction: 'east' },
  west: { type: 'explore', direction: 'west' },
  attack: { type: 'attack' },
  magicMissile: { type: 'spell', spell: 'magicMissile' },
  fireball: { type: 'spell', spell: 'fireball' },
  thunderclap: { type: 'spell', spell: 'thunderclap' },
  heal: { type: 'heal' },
  run: { type: 'run' },
  quit: { type: 'quit' },
  look: { type: 'look' },
  maze: { type: 'enter', adventure: 'maze' },
  lair: { type: 'enter', adventure: 'lair' },
  daily: { type: 'enter', adventure: 'daily' },
} as const satisfies Record<string, AdventureAction>;

export type AdventureVerb = keyof typeof ADVENTURE_ACTIONS;

/** Messages outlive releases, so a verb that has shipped stays. */
const VERBS = {
  adventure: Object.keys(ADVENTURE_ACTIONS) as AdventureVerb[],
  anyone: ['hero', 'daily'],
  share: ['daily'],
  wild: ['duel'],
  duel: [...DUEL_MOVES, 'accept', 'decline', 'rematch'],
  creatures: ['open', 'page', 'pick', 'card', 'activate', 'ask', 'release', 'hatch'],
  log: ['older', 'newer'],
  data: ['erase', 'keep'],
} as const;

type Topic = keyof typeof VERBS;

export interface PressOn<T extends Topic> {
  topic: T;
  /** Who may press it: one owner, or the two in a duel. The topic `anyone` ignores it. */
  users: [string] | [string, string];
  /** The turn that it was drawn for, or a duel's id. Left out if the press can't be out of date. */
  turn?: string;
  verb: (typeof VERBS)[T][number];
  /** A page, a creature, a day, or the turn of a duel. */
  number?: number;
}

export type Press = { [T in Topic]: PressOn<T> }[Topic];

export function encodePress({ topic, users, turn = '', verb, number }: Press): string {
  return `${topic}:${users.join('-')}:${turn}:${verb}${number === undefined ? '' : `:${number}`}`;
}

const ID = /^([a-z]+):(\d{1,20})(?:-(\d{1,20}))?:([0-9a-z]{0,12}):([A-Za-z]+)(?::(\d{1,9}))?$/;

/** Null for an id that this game never draws. */
export function decodePress(customId: string): Press | null {
  const [, topic = '', first, second, turn, verb = '', number] = ID.exec(customId) ?? [];
  if (!Object.hasOwn(VERBS, topic) || (second && topic !== 'duel')) return null;
  if (!(VERBS[topic as Topic] as readonly string[]).includes(verb)) return null;
  const users = second ? [first, second] : [first];
  return { topic, users, turn, verb, number: number === undefined ? undefined : Number(number) } as Press;
}
