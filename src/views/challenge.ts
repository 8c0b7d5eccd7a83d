import type { ChallengeResult, Closure } from '../play/duels.js';
import type { Words } from '../words/words.js';
import { encodePress } from './button-ids.js';
import { button, rows } from './buttons.js';
import { DUEL } from './duel.js';
import type { Message } from './message.js';
import { COLOURS, note } from './parts.js';
import { bold, countdown, mention, paragraphs } from './text.js';

export function challengeMessage(
  t: Words,
  { id, duelists, name, terms, lapsesAt }: ChallengeResult,
): Message {
  const press = (verb: 'accept' | 'decline'): string =>
    encodePress(DUEL, { users: duelists, turn: id, verb });
  return {
    content: t('challenge.ping', { rival: mention(duelists[1]) }),
    pings: [duelists[1]],
    picturesFollow: terms.mode === 'quick',
    embeds: [
      {
        color: COLOURS.fight,
        title: t('challenge.title'),
        description: paragraphs(
          t('challenge.question', { hero: bold(name) }),
          [t(`challenge.${terms.mode}`), t(`challenge.${terms.levels}`)],
          `-# ${t('challenge.lapses', { when: countdown(lapsesAt) })}`,
        ),
      },
    ],
    components: rows([
      button(press('accept'), { label: t('button.accept'), style: 'good' }),
      button(press('decline'), { label: t('button.decline') }),
    ]),
  };
}

/** It needs a new message, since an edit notifies nobody. */
export function acceptedNote(t: Words, [challenger = '', rival = '']: string[]): Message {
  const words = t('challenge.accepted', { challenger: mention(challenger), rival: mention(rival) });
  return { ...note(words), pings: [challenger] };
}

/** `presser` is a name: in an embed, a client that has not met a user shows their mention as a number. */
export function closedMessage(t: Words, closure: Closure, presser: string): Message {
  const description = t(`closed.${closure}`, { name: bold(presser) });
  return { embeds: [{ color: COLOURS.over, description }], components: [] };
}
