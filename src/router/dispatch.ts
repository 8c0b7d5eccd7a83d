import type { Game } from '../play/game.js';
import { decodePress } from '../views/button-ids.js';
import { ANYONE, SHORTCUTS } from '../views/buttons.js';
import { buttons, type Command, chosen } from './command.js';
import { type Draft, inPlace, saying, turnAway } from './draft.js';
import type { CommandRequest, PressRequest } from './request.js';

export type Dispatch = (request: CommandRequest | PressRequest, game: Game) => Draft | Promise<Draft>;

/** Finds the handler of a command by its name, and that of a button by its topic. */
export function createDispatch(commands: Map<string, Command>): Dispatch {
  const run = (request: CommandRequest, game: Game): ReturnType<Dispatch> =>
    commands.get(request.name)?.run(request, game) ?? turnAway('trouble.unknownCommand');

  const own = buttons(ANYONE, (request, game, { verb }) => {
    if (verb === 'cancel') return inPlace(saying('prompt.cancelled'));
    const name = chosen(verb === 'go' ? request.values[0] : verb, SHORTCUTS);
    return run({ ...request, kind: 'command', name, subcommand: null, options: {}, users: {} }, game);
  });
  const all = [own, ...[...commands.values()].flatMap((command) => command.buttons ?? [])];
  const topics = new Map(all.map((handler) => [handler.topic.name, handler]));
  if (topics.size < all.length) throw new TypeError('Two commands handle one topic of buttons');

  return (request, game) => {
    if (request.kind === 'command') return run(request, game);
    const press = decodePress(request.customId);
    const handler = press && topics.get(press.topic);
    if (!press || !handler?.topic.verbs.includes(press.verb)) return turnAway('trouble.malformed');
    // Someone else's press is turned away before anything is read.
    const isOwned = press.users.length > 0;
    if (isOwned && !press.users.includes(request.user.id))
      return turnAway(handler.foreign ?? 'trouble.foreign');
    return handler.press({ ...request, needsHero: isOwned }, game, press);
  };
}
