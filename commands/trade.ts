import type { Seat } from '../src/game/creatures/duel.js';
import { actInTrade, proposeTrade, type TradeAction } from '../src/play/trade.js';
import { buttons, type Command, UnknownChoiceError } from '../src/router/command.js';
import { forAll, inPlace, refuse } from '../src/router/draft.js';
import { withoutAudience } from '../src/router/place.js';
import type { Press, VerbOf } from '../src/views/button-ids.js';
import { PAGE, TRADE, tradeMessage } from '../src/views/trade.js';

export const trade: Command = {
  name: 'trade',
  description: 'command.trade',
  options: () => [{ type: 'User', name: 'user', description: 'command.trade.user', required: true }],
  async run(request, game) {
    const { user } = request.options;
    if (user === undefined) throw new UnknownChoiceError();
    const unseen = withoutAudience(request, game);
    if (unseen) return unseen;
    if (user === request.user.id) return refuse({ type: 'trade-oneself' });
    const result = await proposeTrade(game, request, user);
    return 'refusal' in result
      ? refuse(result.refusal)
      : forAll(({ server }) => tradeMessage(server, result));
  },
  buttons: [
    buttons(
      TRADE,
      async (request, game, press) => {
        const [opener = '', partner = ''] = press.users;
        const ref = { id: press.turn ?? '', users: [opener, partner] as [string, string] };
        const result = await actInTrade(game, request, ref, actionOf(press, request.values[0] ?? ''));
        if ('refusal' in result) return refuse(result.refusal);
        return inPlace(({ server }) => tradeMessage(server, result), result.stale ? 'stale' : 'ok');
      },
      'trouble.foreignTrade',
    ),
  ],
};

function actionOf({ verb, number = 0 }: Press<VerbOf<typeof TRADE>>, value: string): TradeAction {
  if (verb !== 'offer') return { move: verb, pair: number };
  const seat = number as Seat;
  return value.startsWith(PAGE)
    ? { move: 'page', seat, page: Number(value.slice(PAGE.length)) || 0 }
    : { move: 'offer', seat, creatureId: Number(value) };
}
