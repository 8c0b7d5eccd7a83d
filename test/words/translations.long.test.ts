import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.js';
import { ENGLISH, shippedCatalogs } from '../../src/words/catalog.js';
import { checkCommands, checkMessage } from '../support/discord/index.js';
import { AS_A_SERVER, AS_COLLECTORS, longestContent, shortQuest } from '../support/random-games.js';
import { messagesOf, useRandomPlay } from '../support/random-play.js';
import { readable } from './readable.js';

const playAtRandom = useRandomPlay();
const { content } = loadContent(null);

/** Runs of three English words from the source, which no translation shares by chance. */
const phrasesIn = (text: string) =>
  [...text.matchAll(/(?=\b([A-Za-z]{2,} [a-z]{2,} [a-z]{2,})\b)/g)].map(([, phrase]) => phrase);
const ENGLISH_PHRASES = new Set(
  Object.values(ENGLISH.messages).flatMap((text) => phrasesIn(text.replace(/`[^`]+`/g, ','))),
);

test.each(shippedCatalogs().slice(1))(
  'random play in $locale fits Discord, with no English and no raw placeholder',
  async ({ locale }) => {
    const faults = new Set();
    let commands = [];
    const watch = (_request, reply, { pictures, definitions }) => {
      commands = definitions;
      expect(messagesOf(reply).flatMap((message) => checkMessage(message))).toEqual([]);
      for (const text of readable(reply, pictures)) {
        if (
          /\{[a-z]\w*[,}]|undefined|NaN/.test(text) ||
          phrasesIn(text).some((phrase) => ENGLISH_PHRASES.has(phrase))
        )
          faults.add(text);
      }
    };
    await playAtRandom({ content, locale, runs: 2, watch });
    await playAtRandom({ ...AS_COLLECTORS, content, locale, runs: 1, watch });
    await playAtRandom({ ...AS_A_SERVER, content, locale, runs: 2, watch });
    await playAtRandom({ content: shortQuest, locale, runs: 1, watch });
    await playAtRandom({ content: longestContent, locale, runs: 1, watch });
    expect(checkCommands(commands, [0, 1])).toEqual([]);
    expect([...faults].slice(0, 5)).toEqual([]);
  },
);
