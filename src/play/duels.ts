import { isDeepStrictEqual } from 'node:util';
import { MINUTE_MS } from '../game/calendar.js';
import { type DuelMove, type Seat, stepDuel, type Terms } from '../game/creatures/duel.js';
import { diceFrom } from '../game/dice.js';
import type { Refused } from '../game/step.js';
import { type Duelists, historyKey } from '../saves/bout.js';
import type { Challenge } from '../saves/save.js';
import { fingerprint } from '../saves/secret.js';
import type { Closure, Gauntlet } from '../views/challenge.js';
import type { Ringside } from '../views/duel.js';
import { arrive, openAdventurer } from './arrival.js';
import { advanceBout, beginBout, liveBoutOf } from './bout.js';
import { freshId } from './chance.js';
import type { Game, Visit } from './game.js';
import type { Adventurer, Session } from './session.js';
import { transact } from './transact.js';

export type DuelOutcome =
  | { type: 'challenged'; gauntlet: Gauntlet }
  /** `shown` changed nothing: it is the duel as it stands. */
  | { type: 'accepted' | 'moved' | 'shown'; ringside: Ringside }
  /** `challenging`: the player has a challenge open, which can't be accepted until this duel ends. */
  | { type: 'begun'; ringside: Ringside; challenging: boolean }
  | { type: Closure }
  | Refused;

/** The duel that a button names. The presser is one of its duelists. */
export interface DuelRef {
  id: string;
  duelists: Duelists;
}

/** With no rival, climbs the wild ladder. During a duel it shows that one again. */
export function callOut(
  game: Game,
  visit: Visit,
  rivalId: string | null,
  terms: Terms,
): Promise<DuelOutcome> {
  const work = async (session: Session): Promise<DuelOutcome> => {
    const player = await arrive(session);
    return (await currentDuel(session, player)) ?? propose(session, player, rivalId, terms);
  };
  return transact(game, visit, work, rivalId ? [rivalId] : []);
}

export function answerChallenge(
  game: Game,
  visit: Visit,
  ref: DuelRef,
  accept: boolean,
): Promise<DuelOutcome> {
  const [challengerId, rivalId = ''] = ref.duelists;
  const own = visit.user.id === challengerId;
  const work = async (session: Session): Promise<DuelOutcome> => {
    const challenger = await openAdventurer(session, challengerId);
    const challenge = challenger && (await openChallenge(session, challenger, rivalId));
    if (!challenger || challenge?.id !== ref.id) return (await showDuel(session, ref)) ?? { type: 'lapsed' };
    if (accept) return own ? { refusal: { type: 'own-challenge' } } : takeUp(session, challenger, challenge);
    challenger.save.challenge = null;
    session.change(challenger);
    return { type: own ? 'withdrawn' : 'declined' };
  };
  return transact(game, visit, work, ref.duelists);
}

export function moveInDuel(
  game: Game,
  visit: Visit,
  ref: DuelRef,
  turn: number,
  move: DuelMove,
): Promise<DuelOutcome> {
  const work = async (session: Session): Promise<DuelOutcome> => {
    const player = await openAdventurer(session, visit.user.id);
    const live = player && (await liveBoutOf(session, player));
    if (live?.bout.id !== ref.id || live.bout.turn !== turn) {
      return (await showDuel(session, ref)) ?? { type: 'long-over' };
    }
    const dice = diceFrom(live.dice);
    const seat = live.duelists.indexOf(visit.user.id) as Seat;
    const action = { seat, move, idleMs: session.now - live.movedAt };
    const step = stepDuel(live.bout.duel, action, session.content.rules, dice);
    if ('refusal' in step) return step;
    return { type: 'moved', ringside: await advanceBout(session, live, step, dice) };
  };
  return transact(game, visit, work, ref.duelists);
}

/** Another duel on the same terms. Each player can ask for it once, and when both have, it begins. */
export function rematch(game: Game, visit: Visit, ref: DuelRef): Promise<DuelOutcome> {
  const work = async (session: Session): Promise<DuelOutcome> => {
    const player = await openAdventurer(session, visit.user.id);
    const history = await session.transaction.read(historyKey(visit.user.id));
    const rivalId = ref.duelists.find((id) => id !== visit.user.id) ?? null;
    const current = player && (await currentDuel(session, player));
    // A result between two users is theirs to share, so no other duel is drawn over it.
    if (current) return rivalId === null ? current : { refusal: { type: 'already-duelling' } };
    if (!player || history?.last.id !== ref.id || history.rematched)
      return { refusal: { type: 'rematch-gone' } };
    const { terms } = history.last;
    const rival = rivalId === null ? null : await openAdventurer(session, rivalId);
    const crossed = rival && (await openChallenge(session, rival, player.id));
    if (crossed && isDeepStrictEqual(crossed.terms, terms)) return takeUp(session, rival, crossed);

    const outcome = await propose(session, player, rivalId, terms);
    // A quick duel has ended already, and left a history of its own.
    const latest = await session.transaction.read(historyKey(player.id));
    if (!('refusal' in outcome) && latest?.last.id === ref.id) {
      session.transaction.write(historyKey(player.id), { ...history, rematched: true });
    }
    return outcome;
  };
  return transact(game, visit, work, ref.duelists);
}

async function propose(
  session: Session,
  player: Adventurer,
  rivalId: string | null,
  terms: Terms,
): Promise<DuelOutcome> {
  if (rivalId === null) {
    const ringside = await beginBout(session, freshId(), { ...terms, levels: 'real' }, player, null);
    return { type: 'begun', ringside, challenging: (player.save.challenge?.lapsesAt ?? 0) > session.now };
  }

  const rival = await openAdventurer(session, rivalId);
  if (rival?.save.duel) return { refusal: { type: 'rival-busy', rival: rival.save.name } };
  const id = freshId();
  const lapsesAt = session.now + session.content.rules.duels.challengeMinutes * MINUTE_MS;
  player.save.challenge = {
    id,
    rival: await fingerprint(session.transaction, 'rival', id, rivalId),
    terms,
    lapsesAt,
  };
  session.change(player);
  const gauntlet: Gauntlet = { id, duelists: [player.id, rivalId], name: player.save.name, terms, lapsesAt };
  return { type: 'challenged', gauntlet };
}

/** The challenger's challenge, if it is for this rival and has not lapsed. */
async function openChallenge(
  session: Session,
  challenger: Adventurer,
  rivalId: string,
): Promise<Challenge | null> {
  const { challenge } = challenger.save;
  if (!challenge || challenge.lapsesAt <= session.now) return null;
  const rival = await fingerprint(session.transaction, 'rival', challenge.id, rivalId);
  return challenge.rival === rival ? challenge : null;
}

async function takeUp(
  session: Session,
  challenger: Adventurer,
  { id, terms }: Challenge,
): Promise<DuelOutcome> {
  if (challenger.save.duel) {
    return { refusal: { type: 'rival-busy', rival: challenger.save.name } };
  }
  const rival = await arrive(session);
  if (rival.save.duel) return { refusal: { type: 'already-duelling' } };
  challenger.save.challenge = null;
  return { type: 'accepted', ringside: await beginBout(session, id, terms, challenger, rival) };
}

/** For an old button: the duel as it stands, or as it ended if it was the presser's last. */
async function showDuel(session: Session, { id, duelists }: DuelRef): Promise<DuelOutcome | null> {
  const player = await openAdventurer(session, session.visit.user.id);
  if (!player) return null;
  const live = await liveBoutOf(session, player);
  const bout =
    live?.bout.id === id ? live.bout : (await session.transaction.read(historyKey(player.id)))?.last;
  return bout?.id === id ? { type: 'shown', ringside: { bout, duelists, hatched: null } } : null;
}

async function currentDuel(session: Session, player: Adventurer): Promise<DuelOutcome | null> {
  const live = await liveBoutOf(session, player);
  return live && { type: 'shown', ringside: { bout: live.bout, duelists: live.duelists, hatched: null } };
}
