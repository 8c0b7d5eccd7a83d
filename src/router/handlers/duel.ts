import type { Terms } from '../../game/creatures/duel.js';
import { answerChallenge, callOut, type DuelOutcome, moveInDuel, rematch } from '../../play/duels.js';
import type { Game } from '../../play/game.js';
import type { PressOn } from '../../views/button-ids.js';
import { challengeMessage, closedMessage } from '../../views/challenge.js';
import { acceptedMessage, CHALLENGE_WAITS, duelMessage, FINISH_FIRST } from '../../views/duel.js';
import type { Message } from '../../views/message.js';
import { type Asking, inPlace, publicly, refuse } from '../replies.js';
import type { Outcome, Reply } from '../reply.js';
import type { PressRequest } from '../request.js';

/** With no rival, the wild ladder. It always gets a message of its own. */
export async function startDuel(
  request: Asking,
  game: Game,
  rivalId: string | null,
  terms: Terms,
): Promise<Reply> {
  const outcome = await callOut(game, request, rivalId, terms);
  if (rivalId !== null && 'type' in outcome && outcome.type === 'shown') {
    return publicly({ ...duelMessage(outcome.ringside, game.content), content: FINISH_FIRST }, 'refused');
  }
  return answer(outcome, game, [], publicly);
}

export async function duelPress(request: PressRequest, game: Game, press: PressOn<'duel'>): Promise<Reply> {
  const { verb, users, turn = '', number = 0 } = press;
  const ref = { id: turn, duelists: users };
  if (verb === 'rematch') return answer(await rematch(game, request, ref), game, users, inPlace);
  const outcome =
    verb === 'accept' || verb === 'decline'
      ? await answerChallenge(game, request, ref, verb === 'accept')
      : await moveInDuel(game, request, ref, number, verb);
  return answer(outcome, game, users, inPlace);
}

/** `put` places the duel itself. What must notify someone is always a new message. */
function answer(
  outcome: DuelOutcome,
  { content }: Game,
  users: string[],
  put: (message: Message, outcome: Outcome) => Reply,
): Reply {
  if ('refusal' in outcome) return refuse(outcome.refusal);
  switch (outcome.type) {
    case 'challenged':
      return publicly(challengeMessage(outcome.gauntlet));
    case 'accepted':
      return publicly(acceptedMessage(outcome.ringside, content));
    case 'begun': {
      const message = duelMessage(outcome.ringside, content);
      const waits = outcome.challenging && !outcome.ringside.bout.duel.result;
      return put(waits ? { ...message, content: CHALLENGE_WAITS } : message, 'ok');
    }
    case 'moved':
    case 'shown':
      return put(duelMessage(outcome.ringside, content), outcome.type === 'shown' ? 'stale' : 'ok');
    case 'declined':
    case 'withdrawn':
      return put(closedMessage(outcome.type, users), 'ok');
    case 'lapsed':
    case 'long-over':
      return put(closedMessage(outcome.type, users), 'stale');
  }
}
