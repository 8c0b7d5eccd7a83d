import type { Refusal } from '../game/refusal.js';
import type { Message } from '../views/message.js';
import { note } from '../views/parts.js';
import { refusalText } from '../views/refusals.js';
import { TROUBLES } from '../views/troubles.js';
import type { Outcome, Reply } from './reply.js';
import type { CommandRequest, PressRequest } from './request.js';

export type Asking = CommandRequest | PressRequest;

export function publicly(message: Message, outcome: Outcome = 'ok'): Reply {
  return { kind: 'public', message, outcome };
}

export function privately(message: Message, outcome: Outcome = 'ok'): Reply {
  return { kind: 'private', message, outcome };
}

export function inPlace(message: Message, outcome: Outcome = 'ok'): Reply {
  return { kind: 'update', message, outcome };
}

export function turnAway(words: string, outcome: Outcome = 'refused'): Reply {
  return privately(note(words), outcome);
}

/** For work that is shed before it has changed anything. */
export const BUSY: Reply = turnAway(TROUBLES.busy, 'busy');

export function refuse(refusal: Refusal): Reply {
  return turnAway(refusalText(refusal));
}
