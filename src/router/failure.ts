import { randomBytes } from 'node:crypto';
import type { Logger } from '../base/logger.js';
import { NoHeroError } from '../play/arrival.js';
import { BusyError } from '../play/transact.js';
import { StoreError, UnreadableError } from '../store/errors.js';
import { type Failure, failureText, TROUBLES } from '../views/troubles.js';
import { UnknownChoiceError } from './command.js';
import { BUSY, turnAway } from './replies.js';
import type { Reply } from './reply.js';
import type { Request } from './request.js';

/** Tells the player the truth about an error, under a reference that finds it in the log. */
export function failureReply(error: unknown, request: Request, logger: Logger): Reply {
  if (error instanceof UnknownChoiceError) return turnAway(TROUBLES.unknownCommand);
  if (error instanceof NoHeroError) return turnAway(TROUBLES.noHero);
  if (error instanceof BusyError) return BUSY;
  const reference = randomBytes(4).toString('hex').toUpperCase();
  const action = request.kind === 'press' ? request.customId.split(':', 1)[0] : request.name;
  logger.error({ err: error, reference, kind: request.kind, action }, 'A request failed');
  return turnAway(failureText(failureOf(error), reference), 'failed');
}

function failureOf(error: unknown): Failure {
  if (error instanceof StoreError) return error.maybeSaved ? 'maybeSaved' : 'notSaved';
  return error instanceof UnreadableError ? error.reason : 'fault';
}
