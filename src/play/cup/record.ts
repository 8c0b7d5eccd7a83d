// Reads a server's cup, and writes each change to it together with all that follows from it.
import { dayOf } from '../../game/calendar.js';
import type { Duel } from '../../game/creatures/duel.js';
import { type CupAction, duelIdsOf, stepCup } from '../../game/cup/cup.js';
import { type CupStep, entrantAt, isOver, winnerOf } from '../../game/cup/cup-state.js';
import { settleCup } from '../../game/cup/rounds.js';
import type { Refused } from '../../game/step.js';
import { cupKey, matchKey, type StoredCup } from '../../saves/cup.js';
import { serverKey } from '../../saves/server.js';
import { ifUnreadable } from '../../store/format.js';
import { creditMember } from '../server/members.js';
import { countPrize } from '../server/prizes.js';
import type { Session } from '../session.js';

export interface CupNews {
  stored: StoredCup;
  /** Whether a round has just begun or the cup has just ended, which the server should hear. */
  hasMovedOn: boolean;
}

/** The cup with all that was due played out. There are no timers: this is where its deadlines fall. */
export async function currentCup(session: Session, guildId: string): Promise<CupNews | null> {
  const stored = await session.transaction.read(cupKey(guildId));
  if (!stored) return null;
  const step = settleCup(stored.cup, session.now, session.content.rules, await dueDuels(session, stored));
  return step.state === stored.cup ? { stored, hasMovedOn: false } : storeCup(session, guildId, stored, step);
}

/** `current` is what `currentCup` gave. */
export async function changeCup(
  session: Session,
  guildId: string,
  current: CupNews,
  action: CupAction,
): Promise<CupNews | Refused> {
  const step = stepCup(current.stored.cup, action, session.now, session.content.rules);
  if ('refusal' in step) return step;
  const { stored, hasMovedOn } = await storeCup(session, guildId, current.stored, step);
  return { stored, hasMovedOn: hasMovedOn || current.hasMovedOn };
}

/** The matches that a deadline must finish. One that is damaged is played from its start. */
async function dueDuels({ transaction, now }: Session, { cup }: StoredCup): Promise<Map<string, Duel>> {
  const ids = isOver(cup) || cup.deadline > now ? [] : duelIdsOf(cup);
  await transaction.fetch(ids.map(matchKey));
  const duels = new Map<string, Duel>();
  for (const id of ids) {
    const match = await transaction.read(matchKey(id)).catch(ifUnreadable(undefined));
    if (match) duels.set(id, match.record.duel);
  }
  return duels;
}

export async function storeCup(
  session: Session,
  guildId: string,
  before: StoredCup,
  { state: cup, events }: CupStep,
): Promise<CupNews> {
  const { transaction, content, now } = session;
  const { cupWinPoints, cupTitlePoints } = content.rules.season;
  const stored = { ...before, cup };
  const credit = (userId: string | undefined, points: number): void => {
    if (userId && stored.givesPoints) creditMember(session, guildId, userId, 'season', () => points);
  };
  for (const event of events) {
    if (event.type === 'round-began' && event.round === 0 && stored.givesPoints)
      stored.pointsDay = dayOf(now);
    if (event.type === 'match-decided') {
      const match = cup.rounds[event.round]?.[event.match];
      credit(match && entrantAt(cup, winnerOf(match))?.userId, cupWinPoints);
    }
    if (event.type === 'cup-won') {
      credit(event.userId, cupTitlePoints);
      stored.owed = [...stored.owed, event.userId];
    }
  }
  transaction.write(cupKey(guildId), stored);
  const running = isOver(cup) ? [] : duelIdsOf(cup);
  await transaction.remove(
    duelIdsOf(before.cup)
      .filter((id) => !running.includes(id))
      .map(matchKey),
  );

  const due = isOver(cup) ? undefined : cup.deadline;
  const isWon = events.some(({ type }) => type === 'cup-won');
  if (isWon || due !== session.game.server?.cupDue || cup.deadline !== before.cup.deadline)
    noteInServer(session, guildId, due, isWon);
  return { stored, hasMovedOn: events.some(({ type }) => type !== 'match-decided') };
}

/** Lets any action in the server see, with no read, that the cup has a deadline to meet or a prize to give. */
export function noteInServer(
  session: Session,
  guildId: string,
  cupDue: number | undefined,
  isWon = false,
): void {
  session.transaction.amendAll([serverKey(guildId)], (shared) => {
    const before = isWon ? countPrize(shared, guildId, 'cup') : shared.get(serverKey(guildId));
    if (!before) return;
    const server = { ...before, cupDue };
    shared.set(serverKey(guildId), server);
    session.servers.set(guildId, server);
  });
}
