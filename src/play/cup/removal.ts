// What managers and erasure do to a cup.
import { isOver } from '../../game/cup/cup-state.js';
import { cupKey } from '../../saves/cup.js';
import { ifUnreadable } from '../../store/format.js';
import type { Session } from '../session.js';
import { changeCup, currentCup, noteInServer } from './record.js';

/** Takes the entrant whom `isMeant` picks out of the cup, at any stage. Their rival goes through. */
export async function removeEntrant(
  session: Session,
  guildId: string,
  isMeant: (userId: string) => boolean,
): Promise<void> {
  const current = await currentCup(session, guildId).catch(ifUnreadable(null));
  const entrant = current?.stored.cup.entrants.find((each) => each && isMeant(each.userId));
  if (current && entrant)
    await changeCup(session, guildId, current, { move: 'withdraw', userId: entrant.userId });
}

/** For a user who erases their data. */
export async function leaveCup(session: Session, guildId: string, userId: string): Promise<void> {
  await removeEntrant(session, guildId, (id) => id === userId);
  const stored = await session.transaction.read(cupKey(guildId)).catch(ifUnreadable(undefined));
  if (!stored?.owed.includes(userId)) return;
  session.transaction.write(cupKey(guildId), { ...stored, owed: stored.owed.filter((id) => id !== userId) });
}

/** False if none is running. A damaged one is removed, so that the server can have another. */
export async function cancelCup(session: Session, guildId: string): Promise<boolean> {
  const current = await currentCup(session, guildId).catch(ifUnreadable('damaged' as const));
  if (current === 'damaged') {
    await session.transaction.remove([cupKey(guildId)]);
    noteInServer(session, guildId, undefined);
    return true;
  }
  if (!current || isOver(current.stored.cup)) return false;
  await changeCup(session, guildId, current, { move: 'cancel' });
  return true;
}
