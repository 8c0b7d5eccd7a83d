import type { AdventureAction } from '../../game/adventure.js';
import { playAdventure } from '../../play/adventure.js';
import type { Game } from '../../play/game.js';
import type { Message } from '../../views/message.js';
import { refusalText } from '../../views/refusals.js';
import { sceneMessage } from '../../views/scenes/adventure.js';
import { shareMessage } from '../../views/scenes/daily.js';
import type { Scene } from '../../views/scenes/scene.js';
import { TROUBLES } from '../../views/troubles.js';
import { type Asking, inPlace, privately, publicly, refuse, turnAway } from '../replies.js';
import type { Outcome, Reply } from '../reply.js';

/** A command and its button both come here. `turn` is the one that the button was drawn for. */
export async function adventure(
  request: Asking,
  game: Game,
  action: AdventureAction,
  turn?: string,
): Promise<Reply> {
  const { scene, refusal, stale } = await playAdventure(game, request, action, turn);
  if (refusal && !scene.welcome) return refuse(refusal);
  // Any command works as someone's first, so a newcomer gets their scene with the reason.
  const message = refusal ? { ...sceneMessage(scene), content: refusalText(refusal) } : sceneMessage(scene);
  const setsOut = !stale && (action.type === 'enter' || action.type === 'look');
  return place(request, scene, message, stale ? 'stale' : 'ok', setsOut);
}

/**
 * Where a scene goes. The daily is never public. A button updates its own message, unless it sets
 * out from a private one on something that the channel may watch.
 */
export function place(
  request: Asking,
  scene: Scene,
  message: Message,
  outcome: Outcome = 'ok',
  setsOut = false,
): Reply {
  const secret = scene.adventure === 'daily';
  if (request.kind === 'command') return secret ? privately(message, outcome) : publicly(message, outcome);
  if (secret) return request.onPrivateMessage ? inPlace(message, outcome) : privately(message, outcome);
  return request.onPrivateMessage && setsOut ? publicly(message, outcome) : inPlace(message, outcome);
}

export async function shareDaily(request: Asking, game: Game, day: number | undefined): Promise<Reply> {
  const { scene } = await playAdventure(game, request, { type: 'look' });
  const { daily } = scene.save;
  if (!daily?.result || daily.day !== day) return turnAway(TROUBLES.oldShare, 'stale');
  return publicly(shareMessage(scene, daily, daily.result));
}
