import type { Words } from '../words/words.js';
import type { Message } from './message.js';

/** For a message that has lost its pictures already, and whose other files were refused too. */
export function withoutFiles(t: Words, { files = [], ...message }: Message): Message {
  const apology = t('undelivered.noFiles', { files: t.or(files.map(({ name }) => `\`${name}\``)) });
  return { ...message, content: message.content ? `${message.content}\n${apology}` : apology };
}
