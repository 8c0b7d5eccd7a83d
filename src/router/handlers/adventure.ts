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

/** A command and its button both come here. `turn` is the one that a scene's own button was drawn for. */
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
  const outcome = stale ? 'stale' : 'ok';
  if (request.kind === 'command' || turn === undefined) return postScene(scene, message, outcome);
  // A button updates its own message, but for two crossings: into the daily, and out of it again.
  const crosses =
    scene.adventure === 'daily'
      ? !request.onPrivateMessage
      : request.onPrivateMessage && action.type === 'enter' && !stale;
  return crosses ? postScene(scene, message, outcome) : inPlace(message, outcome);
}

/** As a new message. The daily is never public. */
export function postScene(scene: Scene, message: Message, outcome: Outcome = 'ok'): Reply {
  return scene.adventure === 'daily' ? privately(message, outcome) : publicly(message, outcome);
}

export async function shareDaily(request: Asking, game: Game, day: number | undefined): Promise<Reply> {
  const { scene } = await playAdventure(game, request, { type: 'look' });
  const { daily } = scene.save;
  if (!daily?.result || daily.day !== day) return turnAway(TROUBLES.oldShare, 'stale');
  return publicly(shareMessage(scene, daily, daily.result));
}
