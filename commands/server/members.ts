// The subcommands of `/server` that are about one member.
import { findTagged } from '../../src/game/boards/roster.js';
import type { Game } from '../../src/play/game.js';
import {
  changeServer,
  hideTagged,
  memberTag,
  reportMember,
  viewServer,
} from '../../src/play/server/manage.js';
import { MOST_CHOICES, type Option } from '../../src/router/command.js';
import { type Draft, privately, turnAway } from '../../src/router/draft.js';
import type { ChoicesReply } from '../../src/router/reply.js';
import type { AutocompleteRequest, CommandRequest } from '../../src/router/request.js';
import { note } from '../../src/views/parts.js';
import { memberMessage } from '../../src/views/server.js';
import { bold, dotted, mention } from '../../src/views/text.js';
import type { MessageKey } from '../../src/words/catalog.js';
import type { Words } from '../../src/words/words.js';

type Request = CommandRequest & { guildId: string };

export const whoOptions: Option[] = [
  { type: 'User', name: 'user', description: 'command.server.user' },
  { type: 'String', name: 'entry', description: 'command.server.entry', autocomplete: true },
];

/** Finds the member whom the options name. Discord lets people send what they typed, so `entry` may be a name. */
function forMember(act: (request: Request, game: Game, tag: string, who: string) => Promise<Draft>) {
  return async (request: Request, game: Game): Promise<Draft> => {
    const { user, entry } = request.options;
    if ((user === undefined) === (entry === undefined)) return turnAway('server.who');
    if (user !== undefined) return act(request, game, await memberTag(game, request, user), mention(user));
    const { roster } = await viewServer(game, request);
    const typed = entry?.trim() ?? '';
    const tagged = findTagged(roster, typed);
    const found = tagged
      ? [tagged]
      : [...roster].filter(([, { name }]) => name.toLowerCase() === typed.toLowerCase());
    const [[, member] = []] = found;
    if (!member || found.length > 1)
      return turnAway(member ? 'server.entry.several' : 'server.entry.unknown');
    return act(request, game, member.tag, bold(member.name));
  };
}

function about(key: MessageKey, name: string, hasChanged: boolean): Draft {
  return privately(({ player }) => note(player(key, { name })), hasChanged ? 'ok' : 'refused');
}

export const tellMember = forMember(async (request, game, tag, who) => {
  const report = await reportMember(game, request, tag);
  return report
    ? privately(({ player }) => memberMessage(player, report))
    : about('server.member.none', who, false);
});

export const hideMember = forMember(async (request, game, tag, who) => {
  const { hasChanged, server } = await hideTagged(game, request, tag);
  const unchanged = server.hidden.includes(tag) ? 'server.hide.already' : 'server.hide.full';
  return about(hasChanged ? 'server.hide.done' : unchanged, who, hasChanged);
});

export const showMember = forMember(async (request, game, tag, who) => {
  const { hasChanged } = await changeServer(game, request, ({ hidden }) =>
    hidden.includes(tag) ? { type: 'show', tag } : null,
  );
  return about(hasChanged ? 'server.show.done' : 'server.show.already', who, hasChanged);
});

/** Heroes by name, the latest to play first. `show` offers the hidden ones, and `hide` the others. */
export async function suggestEntries(
  request: AutocompleteRequest & { guildId: string },
  game: Game,
): Promise<(t: Words) => ChoicesReply['choices']> {
  const { server, roster } = await viewServer(game, request);
  const typed = request.typed.trim().toLowerCase();
  const hidden = new Set(server.hidden);
  const found = [...roster]
    .filter(([, { name }]) => name.toLowerCase().includes(typed))
    .filter(
      ([, { tag }]) => request.subcommand === 'member' || hidden.has(tag) === (request.subcommand === 'show'),
    )
    .sort(([, a], [, b]) => b.seen - a.seen);
  // The id tells two heroes of one name apart.
  return () =>
    found
      .slice(0, MOST_CHOICES)
      .map(([userId, { name, tag }]) => ({ name: dotted(name, userId), value: tag }));
}
