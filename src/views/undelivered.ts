// What a player is told when Discord would not take the real answer.

import { english } from '../words/words.js';
import type { Message } from './message.js';
import { note } from './parts.js';

const SAFE = 'Your game is safe';

export const BUSY_NOTE: Message = note(english('trouble.busy'));

export const PLACEHOLDER: Message = note('Ready: the answer is just below.');

export const FILTERED: Message = note(
  `This server's message filter blocked the answer. ${SAFE}. If a name set it off, \`/start\` can change yours.`,
);

export const THREAD_CLOSED: Message = note(
  `This thread is closed, so the answer can't be shown here. ${SAFE}: carry on with \`/hero\` in another channel.`,
);

export function notShown(reference: string): Message {
  return note(
    `Discord would not show the answer. ${SAFE}, and \`/hero\` shows where you are. ` +
      `If this keeps happening, give the bot's owner this reference: \`${reference}\``,
  );
}

/** For a message that has lost its pictures already, and whose other files were refused too. */
export function withoutFiles({ files = [], ...message }: Message): Message {
  const names = files.map(({ name }) => `\`${name}\``).join(' and ');
  const apology = `Discord would not take ${names} here. Try again in another channel.`;
  return { ...message, content: message.content ? `${message.content}\n${apology}` : apology };
}
