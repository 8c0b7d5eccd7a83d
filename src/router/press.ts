import { eraseData } from '../play/data.js';
import type { Game } from '../play/game.js';
import { wholeLog } from '../play/log.js';
import { ADVENTURE_ACTIONS, decodePress } from '../views/button-ids.js';
import { ERASED, ERASED_BEFORE, KEPT } from '../views/data.js';
import { logMessage } from '../views/log.js';
import { TROUBLES } from '../views/troubles.js';
import { adventure, shareDaily } from './handlers/adventure.js';
import { creaturesPress } from './handlers/creatures.js';
import { duelPress, startDuel } from './handlers/duel.js';
import { inPlace, turnAway } from './replies.js';
import type { Reply } from './reply.js';
import type { PressRequest } from './request.js';

/** Someone else's press is turned away before anything is read. */
export async function handlePress(pressed: PressRequest, game: Game): Promise<Reply> {
  const press = decodePress(pressed.customId);
  if (!press) return turnAway(TROUBLES.malformed);
  if (press.topic === 'anyone')
    return adventure(pressed, game, ADVENTURE_ACTIONS[press.verb === 'hero' ? 'look' : 'daily']);
  if (!press.users.includes(pressed.user.id)) {
    return turnAway(press.topic === 'duel' ? TROUBLES.foreignDuel : TROUBLES.foreign);
  }
  const request = { ...pressed, needsHero: press.verb !== 'accept' };
  switch (press.topic) {
    case 'adventure':
      return adventure(request, game, ADVENTURE_ACTIONS[press.verb], press.turn ?? '');
    case 'share':
      return shareDaily(request, game, press.number);
    case 'wild':
      return startDuel(request, game, null, { mode: 'live', levels: 'real' });
    case 'duel':
      return duelPress(request, game, press);
    case 'creatures':
      return creaturesPress(request, game, press);
    case 'log':
      return inPlace(logMessage(request.user.id, await wholeLog(game, request), press.number ?? 0));
    case 'data':
      if (press.verb === 'keep') return inPlace(KEPT);
      return (await eraseData(game, request, press.turn ?? ''))
        ? inPlace(ERASED)
        : inPlace(ERASED_BEFORE, 'stale');
  }
}
