import type { Content } from '../../../src/game/content.js';
import { beginRaid, stepRaid } from '../../../src/game/lair/raid.js';
import { allowed, frozen, testContent } from '../../support/game.js';

export const PAR_LINE = 'hhhhaaaaaaaaaaa';

/** Plays a raid from its start, with `a` for an attack and `h` for a heal. */
export function raid(line: string, content: Content = testContent()) {
  let { state, events } = beginRaid(content);
  for (const letter of line) {
    const step = allowed(stepRaid(frozen(state), { type: letter === 'a' ? 'attack' : 'heal' }));
    state = step.state;
    events = [...events, ...step.events];
  }
  const taken = events.flatMap((event) => (event.type === 'enemy-struck' ? event.damage : []));
  return { state, events, taken };
}
