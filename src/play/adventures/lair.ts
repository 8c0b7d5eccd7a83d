import { dayOf, isDoneToday } from '../../game/calendar.js';
import type { GameEvent } from '../../game/events.js';
import { beginRaid, type Raid, starsOf, stepRaid } from '../../game/lair/raid.js';
import type { Move } from '../../game/maze/run.js';
import type { Refused } from '../../game/step.js';
import { giveEgg } from '../collection.js';
import type { Progress } from '../scene.js';
import type { Player, Session } from '../session.js';

export function enterLair({ content }: Session, { save }: Player): Progress {
  if (save.lair && !save.lair.ending) return { adventure: 'lair', events: [] };
  const { state, events } = beginRaid(content);
  save.lair = state;
  return { adventure: 'lair', begun: true, events };
}

export async function moveInLair(session: Session, player: Player, move: Move): Promise<Progress | Refused> {
  const step = stepRaid(player.save.lair as Raid, move);
  if ('refusal' in step) return step;
  player.save.lair = step.state;
  if (step.state.ending !== 'won') return { adventure: 'lair', events: step.events };
  // The rewards go before the closing line.
  const events: GameEvent[] = step.events;
  return {
    adventure: 'lair',
    events: events.toSpliced(-1, 0, ...(await rewardWin(session, player, step.state))),
  };
}

async function rewardWin(session: Session, player: Player, raid: Raid): Promise<GameEvent[]> {
  const { records } = player.save;
  const stars = starsOf(raid, session.content.rules);
  const rated: GameEvent = { type: 'earned-stars', stars, turns: raid.turns };
  const today = dayOf(session.now);
  if (isDoneToday(records.lairDay, today)) return [rated];
  records.lairDay = today;
  return [rated, ...(await giveEgg(session, player, 'lair', stars === 3 ? 'lucky' : 'plain'))];
}
