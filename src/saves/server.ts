import type { BoardRules } from '../game/boards/roster.js';
import type { ServerEvent } from '../game/server-event.js';
import type { Key } from './key.js';

/** A server's settings, and the day and season that its boards are made for. It holds no user id. */
export interface ServerRecord extends BoardRules {
  /** Where play is public. With none, it is everywhere. */
  channels: string[];
  /** Of shared messages. Null follows the server's own setting in Discord. */
  language: string | null;
  morning: boolean;
  /** The last day whose morning post has been dealt with. */
  morningDay: number;
  event: ServerEvent | null;
  /** How often a boss or a cup has come to owe prizes. */
  prizes?: PrizeCounts;
  /** When the cup's sign-up or round ends. */
  cupDue?: number;
  /** What managers have done, latest first. */
  changes: LoggedChange[];
}

export type PrizeKind = 'boss' | 'cup';
export type PrizeCounts = Partial<Record<PrizeKind, number>>;

export type ServerChange =
  | { type: 'channels'; channels: string[] }
  | { type: 'language'; language: string | null }
  | { type: 'morning'; isOn: boolean }
  | { type: 'hide' | 'show'; tag: string }
  | { type: 'event'; event: ServerEvent | null }
  | { type: 'season' | 'cancel' };

/** `id` is the interaction's, and `by` the name of the manager's account. */
export type LoggedChange = ServerChange & { id: string; at: number; by: string };

export const NEW_SERVER: ServerRecord = {
  day: 0,
  season: 0,
  hidden: [],
  channels: [],
  language: null,
  morning: true,
  morningDay: 0,
  event: null,
  changes: [],
};

export function serverKey(guildId: string): Key<ServerRecord> {
  return `server:${guildId}`;
}
