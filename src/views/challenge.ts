import type { Terms } from '../game/creatures/duel.js';
import { button, rows } from './buttons.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { bold, countdown, paragraphs } from './text.js';

/** A challenge that has just been made. */
export interface Gauntlet {
  id: string;
  duelists: [string, string];
  /** The challenger's hero. */
  name: string;
  terms: Terms;
  lapsesAt: number;
}

const TERMS: Record<Terms[keyof Terms], string> = {
  live: '**Live:** you take turns, on one message.',
  quick: '**Quick:** the creatures settle it at once.',
  matched: '**Matched levels:** a fair fight, which moves your rating.',
  real: '**Real levels:** no holding back, and no rating.',
};

export function challengeMessage({ id, duelists, name, terms, lapsesAt }: Gauntlet): Message {
  const press = { topic: 'duel', users: duelists, turn: id } as const;
  return {
    content: `<@${duelists[1]}>, you are challenged to a duel!`,
    pings: [duelists[1]],
    embeds: [
      {
        color: COLOURS.fight,
        title: '🥊 A challenge!',
        description: paragraphs(
          `${bold(name)} has a creature behind their back. Will you send out yours?`,
          [TERMS[terms.mode], TERMS[terms.levels]],
          `-# The challenge lapses ${countdown(lapsesAt)}. New here? Accept, and you get a creature.`,
        ),
      },
    ],
    components: rows([
      button({ ...press, verb: 'accept' }, { label: 'Accept', style: 'good' }),
      button({ ...press, verb: 'decline' }, { label: 'Decline' }),
    ]),
  };
}

export type Closure = 'declined' | 'withdrawn' | 'lapsed' | 'long-over';

/** What a challenge or a duel's message becomes when there is nothing left to press. */
export function closedMessage(closure: Closure, [challenger, rival]: string[]): Message {
  const words: Record<Closure, string> = {
    declined: `<@${rival}> declined the challenge. The creatures look relieved.`,
    withdrawn: `<@${challenger}> withdrew the challenge.`,
    lapsed:
      'This challenge is no longer open: it was answered, replaced or has lapsed. `/duel` makes a new one.',
    'long-over': 'This duel is over. `/log` tells how it went, and `/duel` starts another.',
  };
  return { embeds: [{ color: COLOURS.over, description: words[closure] }], components: [] };
}
