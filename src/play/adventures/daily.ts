import { dayOf } from '../../game/calendar.js';
import { beginTry, type DailyTry, stepTry } from '../../game/daily/try.js';
import type { Move } from '../../game/maze/run.js';
import { extendStreak } from '../../game/rewards.js';
import type { Refused } from '../../game/step.js';
import { ERASED_KEY, fingerprint, keyedHash } from '../../saves/secret.js';
import { seedFrom } from '../chance.js';
import { giveEgg } from '../collection.js';
import type { Adventurer, Session } from '../session.js';
import { rewardKill } from './kills.js';
import type { Progress } from './progress.js';

/** An unfinished try is resumed, whatever its day. Today's finished one is only shown. */
export async function enterDaily(session: Session, { id, save }: Adventurer): Promise<Progress | Refused> {
  const today = dayOf(session.now);
  if (save.daily && (!save.daily.result || save.daily.day >= today))
    return { adventure: 'daily', events: [] };
  if ((await erasedToday(session)).includes(await erasedMark(session, id))) {
    return { refusal: { type: 'daily-spent', day: today } };
  }
  const seed = seedFrom(await keyedHash(session.transaction, 'daily', today));
  save.daily = beginTry(today, seed, session.content);
  save.records.streak = extendStreak(save.records.streak, today);
  return { adventure: 'daily', begun: true, events: [{ type: 'began-daily', day: today }] };
}

export async function moveInDaily(
  session: Session,
  adventurer: Adventurer,
  move: Move,
): Promise<Progress | Refused> {
  const { save } = adventurer;
  const step = stepTry(save.daily as DailyTry, move, session.content);
  if ('refusal' in step) return step;
  save.daily = step.state;
  const events = [...(await rewardKill(session, adventurer, step.events))];
  const { day, result } = step.state;
  if (result) {
    save.records.daily = { day, score: result.score };
    if (result.ending === 'escaped') events.push(...(await giveEgg(session, adventurer, 'daily')));
    events.push({ type: 'scored-daily', day, score: result.score });
  }
  return { adventure: 'daily', events };
}

/** Keeps a player who is erasing their save from a second try today, without keeping their id. */
export async function rememberSpentTry(session: Session, { id, save }: Adventurer): Promise<void> {
  const day = dayOf(session.now);
  const hashes = await erasedToday(session);
  if (save.daily?.day !== day) return;
  session.transaction.write(ERASED_KEY, { day, hashes: [...hashes, await erasedMark(session, id)] });
}

function erasedMark({ transaction, now }: Session, userId: string): Promise<string> {
  return fingerprint(transaction, 'erased', dayOf(now), userId);
}

/** The first to ask on a later day clears the list away. */
async function erasedToday({ transaction, now }: Session): Promise<string[]> {
  const erased = await transaction.read(ERASED_KEY);
  if (!erased) return [];
  if (erased.day >= dayOf(now)) return erased.hashes;
  await transaction.remove([ERASED_KEY]);
  return [];
}
