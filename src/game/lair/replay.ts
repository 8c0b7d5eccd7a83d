import type { Content } from '../content.js';
import type { Refused, Step } from '../step.js';
import { beginRaid, type LairEvent, type Raid, stepRaid } from './raid.js';

/** A whole raid by a line that won before. It is refused if the lair has changed so that the line fails. */
export function replayRaid(line: string | undefined, content: Content): Step<Raid, LairEvent> | Refused {
  let { state, events } = beginRaid(content);
  for (const letter of line ?? '') {
    const step = stepRaid(state, { type: letter === 'h' ? 'heal' : 'attack' });
    if ('refusal' in step) break;
    state = step.state;
    events.push(...step.events);
  }
  return state.ending === 'won' ? { state, events } : { refusal: { type: 'no-winning-line' } };
}

/** The line to keep after a win: the shorter of the two, among those that win the lair as it is now. */
export function bestLine(kept: string | undefined, won: Raid, content: Content): string | undefined {
  const [best] = [kept, won.line]
    .flatMap((line) => {
      const replay = replayRaid(line, content);
      return 'refusal' in replay ? [] : [replay.state];
    })
    .sort((a, b) => a.turns - b.turns);
  return best?.line;
}
