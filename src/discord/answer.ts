import type { Logger } from '../base/logger.js';
import { BUSY } from '../router/replies.js';
import type { Outcome, Reply, Router } from '../router/reply.js';
import type { Request } from '../router/request.js';
import { deliver } from './deliver.js';
import { failureOf } from './failures.js';
import type { Outbox } from './outbox.js';
import type { Outlet, Responses } from './responses.js';

/** Leaves a second of Discord's three for the event's way here and the response's way back. */
export const DEFER_AFTER_MS = 2000;

/** How one interaction went. */
export interface Answered {
  kind: Request['kind'];
  outcome: Outcome;
  deferred: boolean;
  delivered: boolean;
  seconds: number;
}

export interface Answering {
  router: Router;
  logger: Logger;
  deferAfterMs: number;
  outbox: Outbox;
}

/** Plays a request and answers it: in one call if the reply is ready in time, and otherwise deferred. */
export async function answer(
  request: Request,
  responses: Responses,
  answering: Answering,
): Promise<Answered> {
  const { router, logger, deferAfterMs, outbox } = answering;
  const startedAt = performance.now();

  const stalling: { outlet?: Promise<Outlet | null> } = {};
  const timer = setTimeout(() => {
    stalling.outlet = stall(request, responses, logger);
  }, deferAfterMs);
  let reply: Reply;
  try {
    reply = outbox.isFull ? BUSY : await router.handle(request);
  } finally {
    clearTimeout(timer);
  }

  const outlet = stalling.outlet ? await stalling.outlet : responses;
  let delivered = false;
  if (request.kind === 'autocomplete' || reply.kind === 'choices') {
    // A refusal or a failure can't be shown in the list of choices, so the list is empty.
    if (outlet) delivered = await suggest(responses, reply.kind === 'choices' ? reply.choices : [], logger);
  } else if (outlet) {
    const kind = reply.kind === 'update' && request.kind === 'command' ? 'private' : reply.kind;
    const { message } = reply;
    delivered = await outbox.send(reply, () => deliver(outlet, kind, message, request, logger));
    for (const followUp of delivered ? (reply.followUps ?? []) : []) {
      await deliver(responses.afterwards, followUp.kind, followUp.message, request, logger);
    }
  }

  const seconds = (performance.now() - startedAt) / 1000;
  return { kind: request.kind, outcome: reply.outcome, deferred: !!stalling.outlet, delivered, seconds };
}

/** Meets the deadline without the reply. Gives the way to send it later, or null if there is none. */
async function stall(request: Request, responses: Responses, logger: Logger): Promise<Outlet | null> {
  if (request.kind === 'autocomplete') {
    await suggest(responses, [], logger);
    return null;
  }
  try {
    return await (request.kind === 'press' ? responses.deferPress() : responses.deferCommand());
  } catch (err) {
    logger.warn({ reference: request.id, err }, 'Discord would not wait for a slow answer');
    // The interaction is still unanswered, and the reply may yet be in time.
    return failureOf(err) === 'over' ? null : responses;
  }
}

async function suggest(
  responses: Responses,
  choices: { name: string; value: string }[],
  logger: Logger,
): Promise<boolean> {
  try {
    await responses.choices(choices);
    return true;
  } catch (err) {
    // Discord drops an autocomplete as soon as the player types on.
    logger[failureOf(err) === 'over' ? 'debug' : 'warn']({ err }, 'Discord did not take a list of choices');
    return false;
  }
}
