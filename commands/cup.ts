import type { Seat } from '../src/game/creatures/duel.js';
import { SIGN_UP_MINUTES } from '../src/game/cup/cup-state.js';
import type { Refused } from '../src/game/step.js';
import { joinCup, meetDeadline, startOrLeave, viewCup } from '../src/play/cup/entry.js';
import { type MatchResult, moveInMatch, playMatch } from '../src/play/cup/match.js';
import { collectTrophies } from '../src/play/cup/prize.js';
import type { CupNews } from '../src/play/cup/record.js';
import type { Game, ServerVisit } from '../src/play/game.js';
import { mayHavePrize } from '../src/play/server/prizes.js';
import { buttons, type Command } from '../src/router/command.js';
import {
  type Draft,
  type FollowUp,
  forAll,
  inPlace,
  privately,
  publicly,
  refuse,
  type View,
} from '../src/router/draft.js';
import { inServer, isPublicHere } from '../src/router/place.js';
import { CUP, cupCall, cupMessage } from '../src/views/cup/card.js';
import { MATCH, matchMessage } from '../src/views/cup/match.js';
import { benchMessage } from '../src/views/duel-board.js';
import { prizeMessage } from '../src/views/prize.js';

const { least, usual, most } = SIGN_UP_MINUTES;

const cardPresses = buttons(CUP, async (request, game, { verb, turn: id = '', number: minutes }) => {
  const visit = inServer(request);
  if (verb === 'play') return matchDraft(await playMatch(game, visit, id), game, forAll);
  if (verb === 'show') {
    const news = await viewCup(game, visit);
    const shown = privately(({ player }) => ({
      ...cupMessage(player, news?.stored ?? null),
      components: [],
    }));
    return { ...shown, followUps: announcement(news) };
  }
  const news = await (verb === 'join'
    ? joinCup(game, visit, id, minutes)
    : startOrLeave(game, visit, id, verb === 'leave' ? 'withdraw' : verb));
  if ('refusal' in news) return refuse(news.refusal);
  const card: View = ({ server }) => cupMessage(server, news.stored);
  if (verb === 'start') return forAll(({ server }) => cupCall(server, news.stored));
  // A Join that opens a cup may be on the last one's result, or on a private card.
  return id ? inPlace(card) : forAll(card);
});

const matchPresses = buttons(
  MATCH,
  async (request, game, { verb, turn: id = '', number: turn = 0 }) => {
    const choice = verb === 'bench' ? null : { move: verb, to: Number(request.values[0]) };
    const result = await moveInMatch(game, inServer(request), { id, turn }, choice);
    if (choice || 'refusal' in result) return matchDraft(result, game, inPlace);
    const { record, duelists } = result.match;
    return privately(({ player }) => benchMessage(player, record, duelists.indexOf(request.user.id) as Seat));
  },
  'trouble.foreignMatch',
);

export const cup: Command = {
  name: 'cup',
  description: 'command.cup',
  guide: 'help.cup',
  access: 'server',
  options: () => [
    {
      type: 'Integer',
      name: 'minutes',
      description: 'command.cup.minutes',
      min_value: least,
      max_value: most,
    },
  ],
  async run(request, game) {
    const minutes = Number(request.options.minutes ?? usual);
    if (!(minutes >= least && minutes <= most)) return refuse({ type: 'bad-sign-up-time', least, most });
    const news = await viewCup(game, inServer(request));
    if (news?.hasMovedOn && news.stored.cup.stage === 'playing')
      return forAll(({ server }) => cupCall(server, news.stored));
    return publicly(({ server }) => cupMessage(server, news?.stored ?? null, minutes));
  },
  buttons: [cardPresses, matchPresses],
  afterPlay(request, game, { save }) {
    const canPost = isPublicHere(request, game) && !save?.preferences?.isPrivate;
    const isWatched = canPost || save?.joined?.[request.guildId]?.cup !== undefined;
    const isDue = isWatched && game.clock() >= (game.server?.cupDue ?? Number.POSITIVE_INFINITY);
    if (!isDue) return mayHavePrize(game, save, request.guildId, 'cup') ? givePrize(request, game) : null;
    return meetDeadline(game, request).then(async (news) => [
      ...(canPost ? announcement(news) : []),
      ...(mayHavePrize(game, save, request.guildId, 'cup') ? await givePrize(request, game) : []),
    ]);
  },
};

async function givePrize(visit: ServerVisit, game: Game): Promise<FollowUp[]> {
  const prize = await collectTrophies(game, visit);
  return prize ? [{ kind: 'private', view: ({ player }) => prizeMessage(player, prize, game.content) }] : [];
}

function announcement(news: CupNews | null | undefined): FollowUp[] {
  return news?.hasMovedOn ? [{ kind: 'public', view: ({ server }) => cupCall(server, news.stored) }] : [];
}

function matchDraft(result: MatchResult | Refused, { content }: Game, put: (view: View) => Draft): Draft {
  if ('refusal' in result) return refuse(result.refusal);
  const draft = put(({ server }) => matchMessage(server, result.match, content));
  return { ...draft, outcome: result.stale ? 'stale' : 'ok', followUps: announcement(result.news) };
}
