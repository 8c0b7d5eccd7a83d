import { button, rows } from './buttons.js';
import type { Message } from './message.js';
import { COLOURS, note } from './parts.js';

export const NOTHING_STORED: Message = note('Nothing is stored about you.');
export const KEPT: Message = note('Nothing was erased. Your creatures breathe out.');
export const ERASED: Message = note('Your hero, creatures, records and log are erased. Farewell!');
export const ERASED_BEFORE: Message = note('That save is erased already. `/data delete` erases a newer one.');

export function exportMessage(data: object): Message {
  return {
    ...note('Here is everything stored about you, but for the dice and the rooms that you have not seen.'),
    files: [
      {
        name: 'crittercrawl-data.json',
        contentType: 'application/json',
        data: Buffer.from(`${JSON.stringify(data, null, 2)}\n`),
        description: 'Your Crittercrawl data',
      },
    ],
  };
}

export function erasePrompt(userId: string, ticket: string): Message {
  const press = { topic: 'data', users: [userId] as [string], turn: ticket } as const;
  return {
    embeds: [
      {
        color: COLOURS.fight,
        title: 'Erase everything?',
        description:
          'Your hero, creatures, records, log and places on the boards go for good, in every server. ' +
          'A duel in progress is forfeited.\n-# Your hero’s name stays in the logs of those you have duelled. `/data export` makes a copy first.',
      },
    ],
    components: rows([
      button({ ...press, verb: 'erase' }, { label: 'Confirm', style: 'danger' }),
      button({ ...press, verb: 'keep' }, { label: 'Cancel' }),
    ]),
  };
}
