import { findCreature } from '../../game/creatures/collection.js';
import { changeCreature, viewCreatures } from '../../play/creatures.js';
import type { Game } from '../../play/game.js';
import type { PressOn } from '../../views/button-ids.js';
import { cardMessage, collectionMessage, releasePrompt } from '../../views/creatures.js';
import { inPlace, publicly, refuse } from '../replies.js';
import type { Reply } from '../reply.js';
import type { PressRequest } from '../request.js';

export async function creaturesPress(
  request: PressRequest,
  game: Game,
  press: PressOn<'creatures'>,
): Promise<Reply> {
  const { verb, turn = '' } = press;
  const number = verb === 'pick' ? Number(request.values[0]) : (press.number ?? 0);
  if (verb === 'activate' || verb === 'release' || verb === 'hatch') {
    const result = await changeCreature(game, request, { change: verb, id: number, turn });
    if ('refusal' in result) return refuse(result.refusal);
    const { menagerie, stale } = result;
    const creature = findCreature(menagerie.collection, number);
    return inPlace(
      creature ? cardMessage(menagerie, creature) : collectionMessage(menagerie),
      stale ? 'stale' : 'ok',
    );
  }

  const menagerie = await viewCreatures(game, request);
  if (verb === 'open') return publicly(collectionMessage(menagerie));
  if (verb === 'page') return inPlace(collectionMessage(menagerie, number));
  const creature = findCreature(menagerie.collection, number);
  if (!creature) return inPlace(collectionMessage(menagerie), 'stale');
  return inPlace(verb === 'ask' ? releasePrompt(menagerie, creature) : cardMessage(menagerie, creature));
}
