import type { Terms } from '../src/game/creatures/duel.js';
import type { DuelResult } from '../src/play/duel-rewards.js';
import { answerChallenge, callOut, type DuelOutcome, moveInDuel, rematch } from '../src/play/duels.js';
import type { Game, Visit } from '../src/play/game.js';
import { buttons, type Command, choiceOption, chosen } from '../src/router/command.js';
import { type Draft, inPlace, privately, publicly, refuse, type View } from '../src/router/draft.js';
import type { Duelists } from '../src/saves/duel.js';
import { topic } from '../src/views/button-ids.js';
import { acceptedNote, challengeMessage, closedMessage } from '../src/views/challenge.js';
import { DUEL, duelMessage, forfeitPrompt } from '../src/views/duel.js';
import type { MessageKey } from '../src/words/catalog.js';

const MODES = ['live', 'quick'] as const;
const LEVELS = ['matched', 'real'] as const;

const duelPresses = buttons(
  DUEL,
  async (request, game, press) => {
    const { verb, turn: id = '', number: turn = 0 } = press;
    const ref = { id, duelists: press.users as Duelists };
    if (verb === 'ask') return privately(({ player }) => forfeitPrompt(player, press));
    // The next duel gets a message of its own, so that it overwrites no result.
    if (verb === 'rematch') return draftOf(await rematch(game, request, ref), request, game, publicly);
    if (verb === 'accept' || verb === 'decline') {
      const outcome = await answerChallenge(
        game,
        { ...request, needsHero: verb === 'decline' },
        ref,
        verb === 'accept',
      );
      return draftOf(outcome, request, game, inPlace);
    }
    const outcome = await moveInDuel(game, request, ref, turn, verb);
    // A forfeit is confirmed in private, and its result is for both sides.
    const confirmed = verb === 'forfeit' && request.onPrivateMessage && 'type' in outcome ? outcome : null;
    if (confirmed?.type === 'shown')
      return inPlace(duelView(confirmed.result, game, 'duel.notForfeited'), 'stale');
    return draftOf(outcome, request, game, confirmed?.type === 'moved' ? publicly : inPlace);
  },
  'trouble.foreignDuel',
);

/** On messages of format 1. */
const wildPresses = buttons(topic('wild', ['duel']), (request, game) =>
  startDuel(request, game, null, { mode: 'live', levels: 'real' }),
);

export const duel: Command = {
  name: 'duel',
  description: 'command.duel',
  guide: 'help.duel',
  options: () => [
    { type: 'User', name: 'user', description: 'command.duel.user' },
    choiceOption('mode', 'command.duel.mode', MODES),
    choiceOption('levels', 'command.duel.levels', LEVELS),
  ],
  run(request, game) {
    const { user: rivalId = null, mode = 'live', levels = 'matched' } = request.options;
    if (rivalId !== null) {
      if (request.guildId === null) return refuse({ type: 'duel-in-dm' });
      if (rivalId === request.user.id) return refuse({ type: 'duel-oneself' });
      if (request.users[rivalId]?.bot) return refuse({ type: 'duel-bot' });
    }
    return startDuel(request, game, rivalId, { mode: chosen(mode, MODES), levels: chosen(levels, LEVELS) });
  },
  buttons: [duelPresses, wildPresses],
};

/** With no rival, the wild ladder. */
async function startDuel(visit: Visit, game: Game, rivalId: string | null, terms: Terms): Promise<Draft> {
  const outcome = await callOut(game, visit, rivalId, terms);
  if (rivalId !== null && 'type' in outcome && outcome.type === 'shown') {
    return publicly(duelView(outcome.result, game, 'duel.finishFirst'), 'refused');
  }
  return draftOf(outcome, visit, game, publicly);
}

/** `put` places the duel itself. What must notify someone is always a new message. */
function draftOf(outcome: DuelOutcome, { user }: Visit, game: Game, put: typeof inPlace): Draft {
  if ('refusal' in outcome) return refuse(outcome.refusal);
  switch (outcome.type) {
    case 'challenged':
      return publicly(({ server }) => challengeMessage(server, outcome.challenge));
    case 'accepted': {
      const shown = duelView(outcome.result, game);
      const ping: View = ({ server }) => acceptedNote(server, outcome.result.duelists);
      if (put === inPlace) return { ...inPlace(shown), followUps: [{ kind: 'public', view: ping }] };
      return publicly((readers) => ({ ...ping(readers), ...shown(readers) }));
    }
    case 'begun': {
      const waits = outcome.challenging && !outcome.result.record.duel.result;
      return put(duelView(outcome.result, game, waits ? 'duel.challengeWaits' : undefined));
    }
    case 'moved':
    case 'shown':
      return put(duelView(outcome.result, game), outcome.type === 'shown' ? 'stale' : 'ok');
    default: {
      const wasAnswer = outcome.type === 'declined' || outcome.type === 'withdrawn';
      return put(({ server }) => closedMessage(server, outcome.type, user.name), wasAnswer ? 'ok' : 'stale');
    }
  }
}

/** A wild duel is its player's own, and any other is shared. */
function duelView(result: DuelResult, { content }: Game, remark?: MessageKey): View {
  return ({ player, server }) => {
    const t = result.record.rung === null ? server : player;
    return { ...duelMessage(t, result, content), ...(remark && { content: player(remark) }) };
  };
}
