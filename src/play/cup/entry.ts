// Looking at a cup, and all that is done during its sign-up.
import { dayOf, isDoneToday } from '../../game/calendar.js';
import { entrantOf } from '../../game/creatures/fighter.js';
import { openCup } from '../../game/cup/cup.js';
import { type CupEntrant, isOver } from '../../game/cup/cup-state.js';
import type { Refused } from '../../game/step.js';
import { cupKey } from '../../saves/cup.js';
import { packAll } from '../../saves/events.js';
import { ifUnreadable } from '../../store/format.js';
import { arrive } from '../arrival.js';
import { freshId } from '../chance.js';
import { teamIn } from '../collection.js';
import type { Game, ServerVisit } from '../game.js';
import { hiddenTest } from '../server/members.js';
import { awaitPrizes } from '../server/prizes.js';
import type { Player, Session } from '../session.js';
import { transact } from '../transact.js';
import { type CupNews, changeCup, currentCup, noteInServer, storeCup } from './record.js';

/** Null in a server that has never had one. */
export function viewCup(game: Game, visit: ServerVisit): Promise<CupNews | null> {
  return transact(game, visit, (session) => currentCup(session, visit.guildId), [cupKey(visit.guildId)]);
}

/** For when the server's record says that a deadline has passed. */
export function meetDeadline(game: Game, visit: ServerVisit): Promise<CupNews | null> {
  const work = async (session: Session): Promise<CupNews | null> => {
    const news = await currentCup(session, visit.guildId).catch(ifUnreadable(null));
    // Otherwise every action would come here again.
    if (!news) noteInServer(session, visit.guildId, undefined);
    return news;
  };
  return transact(game, { ...visit, isExtra: true }, work, [cupKey(visit.guildId)]);
}

/** `id` is the cup that the button was drawn for. With none it joins any sign-up, or opens one for `minutes`. */
export function joinCup(
  game: Game,
  visit: ServerVisit,
  id: string,
  minutes?: number,
): Promise<CupNews | Refused> {
  const { guildId } = visit;
  const work = async (session: Session): Promise<CupNews | Refused> => {
    await session.open(visit.user.id);
    if ((await hiddenTest(session, guildId))(visit.user.id)) return session.refuse({ type: 'cup-hidden' });
    const current = await currentCup(session, guildId);
    if (id && id !== current?.stored.id) return session.refuse({ type: 'cup-over' });
    const player = await arrive(session);
    const entrant = entrantFor(session, player);
    const news =
      current && (id || !isOver(current.stored.cup))
        ? await changeCup(session, guildId, current, { move: 'join', entrant })
        : await open(session, guildId, current, entrant, minutes);
    if ('refusal' in news) return session.refuse(news.refusal);
    awaitPrizes(game, player.save, guildId, 'cup');
    session.change(player, packAll([{ type: 'joined-cup' }], player.save.name));
    return news;
  };
  return transact(game, visit, work, [cupKey(guildId)]);
}

/** Only during the sign-up. */
export function startOrLeave(
  game: Game,
  visit: ServerVisit,
  id: string,
  move: 'start' | 'withdraw',
): Promise<CupNews | Refused> {
  const { guildId, user } = visit;
  const work = async (session: Session): Promise<CupNews | Refused> => {
    const player = await session.open(user.id);
    const current = await currentCup(session, guildId);
    if (current?.stored.id !== id || isOver(current.stored.cup)) return session.refuse({ type: 'cup-over' });
    if (current.stored.cup.stage !== 'sign-up') return session.refuse({ type: 'cup-started' });
    const news = await changeCup(session, guildId, current, { move, userId: user.id });
    if ('refusal' in news) return session.refuse(news.refusal);
    if (player) session.change(player);
    return news;
  };
  return transact(game, visit, work, [cupKey(guildId)]);
}

async function open(
  session: Session,
  guildId: string,
  last: CupNews | null,
  opener: CupEntrant,
  minutes?: number,
): Promise<CupNews | Refused> {
  const cup = openCup(opener, session.now, session.game.seed(), minutes);
  if ('refusal' in cup) return cup;
  const { pointsDay, owed = [] } = last?.stored ?? {};
  const givesPoints = !isDoneToday(pointsDay, dayOf(session.now));
  return storeCup(
    session,
    guildId,
    { id: freshId(), cup, givesPoints, pointsDay, owed },
    { state: cup, events: [] },
  );
}

function entrantFor({ content }: Session, { id, save }: Player): CupEntrant {
  const { rating, trophies } = save.records;
  const team = teamIn(save).map((creature) => entrantOf(creature, content));
  return { userId: id, name: save.name, rating: rating ?? content.rules.duels.startRating, trophies, team };
}
