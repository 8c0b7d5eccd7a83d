import type { Logger } from '../base/logger.js';
import type { Request } from '../router/request.js';
import { type Message, withoutPictures } from '../views/message.js';
import { FILTERED, notShown, THREAD_CLOSED, withoutFiles } from '../views/undelivered.js';
import { failureOf } from './failures.js';
import type { Outlet } from './responses.js';

/**
 * Shows the player as much of a reply as Discord will take, or else tells them privately why not.
 * Resolves to whether the reply was shown. Each retry has less to send, so there are at most four.
 */
export async function deliver(
  outlet: Outlet,
  kind: keyof Outlet,
  message: Message,
  request: Request,
  logger: Logger,
): Promise<boolean> {
  try {
    await outlet[kind](message);
    return true;
  } catch (err) {
    const failure = failureOf(err);
    const fields = { reference: request.id, err };

    if (failure === 'message-gone' && kind === 'update' && request.kind === 'press') {
      return deliver(outlet, request.onPrivateMessage ? 'private' : 'public', message, request, logger);
    }
    // A refused upload has several codes, and none at all when a proxy refuses it.
    if ((failure === 'other' || failure === 'forbidden') && message.files?.length) {
      logger.warn(fields, 'Discord refused an upload, so the answer goes without it');
      const hasPictures = message.files.some((file) => file.contentType === 'image/png');
      const lighter = hasPictures ? withoutPictures(message) : withoutFiles(message);
      return deliver(outlet, kind, lighter, request, logger);
    }

    const level = failure === 'other' ? 'error' : 'warn';
    logger[level](fields, 'Discord did not take an answer. No save is affected');
    if (failure === 'over') return false;
    // The same refusal again would only count towards Discord's ban for invalid requests.
    if (failure === 'forbidden' && kind === 'private') return false;
    const notice =
      failure === 'filtered' ? FILTERED : failure === 'thread-closed' ? THREAD_CLOSED : notShown(request.id);
    await outlet.private(notice).catch((error: unknown) => {
      logger.debug({ reference: request.id, err: error }, 'Discord did not take the notice either');
    });
    return false;
  }
}
