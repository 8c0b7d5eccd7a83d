import { dayOf } from '../../game/calendar.js';
import type { GameEvent } from '../../game/events.js';
import { beginRaid, type Raid, starsOf, stepRaid } from '../../game/lair/raid.js';
import type { Move } from '../../game/maze/run.js';
import type { Refused } from '../../game/step.js';
import { giveEgg } from '../collection.js';
import type { Adventurer, Session } from '../session.js';
import type { Progress } from './progress.js';

export function enterLair({ content }: Session, { save }: Adventurer): Progress {
  if (save.lair && !save.lair.ending) return { adventure: 'lair', events: [] };
  const { state, events } = beginRaid(content);
  save.lair = state;
  return { adventure: 'lair', begun: true, events };
}

export async function moveInLair(
  session: Session,
  adventurer: Adventurer,
  move: Move,
): Promise<Progress | Refused> {
  const step = stepRaid(adventurer.save.lair as Raid, move);
  if ('refusal' in step) return step;
  adventurer.save.lair = step.state;
  if (step.state.ending !== 'won') return { adventure: 'lair', events: step.events };
  // The rewards go before the closing line.
  const events: GameEvent[] = step.events;
  return {
    adventure: 'lair',
    events: events.toSpliced(-1, 0, ...(await rewardWin(session, adventurer, step.state))),
  };
}

async function rewardWin(session: Session, adventurer: Adventurer, raid: Raid): Promise<GameEvent[]> {
  const { records } = adventurer.save;
  const stars = starsOf(raid, session.content.rules);
  const rated: GameEvent = { type: 'earned-stars', stars, turns: raid.turns };
  const today = dayOf(session.now);
  if (records.lairDay !== null && records.lairDay >= today) return [rated];
  records.lairDay = today;
  return [rated, ...(await giveEgg(session, adventurer, 'lair', stars === 3 ? 'lucky' : 'plain'))];
}
