import { decodePress } from '../../src/views/button-ids.js';
import { failureText, TROUBLES } from '../../src/views/troubles.js';
import type { Answer, ShownMessage } from '../support/discord/index.js';

/**
 * A state of the game as its buttons name it: `turn:<turn>`, `challenge:<id>`, `duel:<id>:<turn>` or
 * `duel:<id>:over`. None is ever used twice.
 */
export type Mark = string;

/** What a player was told. */
export type Told =
  | { type: 'shown'; mark: Mark; text: string }
  /** `unknown` is no answer, or one that leaves it open. `closed` is a challenge or duel that has gone. */
  | { type: 'unknown' | 'refused' | 'not-done' | 'declined' | 'closed' | 'broken'; text: string }
  /** A second delivery found that the first had been saved. */
  | { type: 'done-before'; text: string };

/** One command or press. The times count events, and only put them in order. */
export interface Action {
  id: string;
  userId: string;
  /** A button's verb, with `duel-` before those of a duel. A command has the verb of its button. */
  verb: string;
  /** What the pressed button was drawn for. */
  pressed?: Mark;
  sentAt: number;
  endedAt: number;
  /** It was delivered to a second process, which may answer with a later scene. */
  replayed: boolean;
  told: Told;
}

export function readButton(customId: string): { verb: string; mark?: Mark; users: string[] } | null {
  const press = decodePress(customId);
  if (!press) return null;
  const { topic, verb, turn, number, users } = press;
  if (topic === 'adventure') return { verb, mark: `turn:${turn}`, users };
  if (topic === 'wild') return { verb: 'wild', users };
  if (topic !== 'duel') return null;
  const isChallenge = verb === 'accept' || verb === 'decline';
  const mark = isChallenge ? `challenge:${turn}` : `duel:${turn}:${number ?? 'over'}`;
  return { verb: `duel-${verb}`, mark, users };
}

/** What a message shows, and whose it is. */
export function subjectOf(message: ShownMessage): { mark: Mark; users: string[] } | null {
  for (const { customId } of message.buttons) {
    const button = readButton(customId);
    if (button?.mark) return { mark: button.mark, users: button.users };
  }
  return null;
}

const opening = (failure: Parameters<typeof failureText>[0]) => failureText(failure, '').split('\n')[0];
const NOT_DONE = [TROUBLES.busy, TROUBLES.flood, opening('notSaved')];
const BROKEN = [
  opening('fault'),
  opening('damaged'),
  opening('newer'),
  TROUBLES.malformed,
  TROUBLES.unknownCommand,
];
const OPEN = [opening('maybeSaved'), 'Discord would not show', 'Ready: the answer'];

export function toldBy(answer: Answer): Told {
  const message = answer.messages.findLast((shown) => shown.embeds.length > 0) ?? answer.messages.at(-1);
  if (!message) return { type: 'unknown', text: '' };
  const { text } = message;
  const mark = subjectOf(message)?.mark;
  if (mark) return { type: 'shown', mark, text };
  if (message.embeds.length > 0)
    return { type: /declined|withdrew/.test(text) ? 'declined' : 'closed', text };
  const isAmong = (openings: string[]) => openings.some((words) => text.startsWith(words));
  if (isAmong(NOT_DONE)) return { type: 'not-done', text };
  if (text === TROUBLES.repeated) return { type: 'done-before', text };
  if (isAmong(OPEN)) return { type: 'unknown', text };
  return { type: isAmong(BROKEN) ? 'broken' : 'refused', text };
}
