import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.js';
import { ENGLISH, shippedCatalogs } from '../../src/words/catalog.js';
import { compile } from '../../src/words/words.js';
import { checkCommands, checkMessage } from '../support/discord/index.js';
import {
  AS_COLLECTORS,
  longestContent,
  messagesOf,
  shortQuest,
  useRandomPlay,
} from '../support/random-play.js';

const playAtRandom = useRandomPlay();
const { content } = loadContent(null);

const TEXT_FIELDS = ['content', 'title', 'description', 'text', 'label', 'placeholder', 'name', 'value'];

/** All that a player could read: in the messages, their alt text and their pictures. */
function readable(reply, pictures) {
  const texts = [];
  const collect = (value, field: string, isText: boolean) => {
    if (typeof value === 'string' && isText) texts.push(value);
    else if (value && typeof value === 'object' && !Buffer.isBuffer(value) && field !== 'emoji') {
      for (const [name, part] of Object.entries(value))
        collect(part, name, field === 'words' || TEXT_FIELDS.includes(name));
    }
  };
  for (const { content, embeds, components, files = [] } of messagesOf(reply)) {
    const parts = components
      .flatMap((row) => row.components)
      .flatMap((part) => [part, ...(part.options ?? [])]);
    const faces = [...parts, ...files].map(({ label, placeholder, description }) => ({
      label,
      placeholder,
      description,
    }));
    collect({ content, embeds, faces }, '', false);
  }
  collect(
    JSON.parse(
      JSON.stringify(pictures, (field, value) =>
        field === 'subject' || field === 'team' ? undefined : value,
      ),
    ),
    '',
    false,
  );
  const species = RegExp(content.species.map(({ name }) => name).join('|'), 'g');
  // Commands, species and Discord's timestamps are the same in every language.
  return texts.map((text) => text.replace(/`[^`\n]+`|\/[a-z]+|<t:\d+:\w>/g, ' ').replace(species, ' '));
}

/** Each word in Greek letters, and over a third longer. */
function pseudo(parts): string {
  const greek = (word: string) =>
    [...word].map((letter) => String.fromCharCode(0x3b1 + (letter.charCodeAt(0) % 17))).join('') +
    'ω'.repeat(Math.round(word.length * 0.35));
  const text = (part) => {
    if (part.type === 0)
      return part.value
        .replace(/`[^`]+`|[A-Za-z]+/g, (word) => (word.startsWith('`') ? word : greek(word)))
        .replaceAll("'", '’');
    if (!part.options) return part.value ? `{${part.value}}` : '#';
    const branches = Object.entries(part.options).map(([name, { value }]) => `${name} {${pseudo(value)}}`);
    return `{${part.value}, ${part.type === 5 ? 'select' : 'plural'}, ${branches.join(' ')}}`;
  };
  return parts.map(text).join('');
}

const padded = {
  locale: 'el',
  messages: Object.fromEntries(
    Object.entries(ENGLISH.messages).map(([key, text]) => {
      const longer = pseudo(compile(text, 'en').getAst());
      // `check` holds a real catalog to Discord's 100 characters here.
      return [
        key,
        /^(command|choice|menu)\./.test(key) && !longer.includes('{') ? longer.slice(0, 100) : longer,
      ];
    }),
  ),
};

test.each([
  ['the shipped data', content, 4],
  ['short quests', shortQuest, 3],
  ['the longest names', longestContent, 2],
  ['teams and collections', content, 2, AS_COLLECTORS],
])(
  'a padded pseudo-language shows no English outside the catalog, and fits Discord, on %s',
  async (_, data, runs, focus = null) => {
    const english = new Set();
    let seen = 0;
    await playAtRandom({
      ...focus,
      content: data,
      catalogs: [padded],
      locale: 'el',
      runs,
      watch(request, reply, { pictures, definitions }) {
        if (seen++ === 0) expect(checkCommands(definitions, [0, 1])).toEqual([]);
        expect(messagesOf(reply).flatMap((message) => checkMessage(message))).toEqual([]);
        // These are where players choose another language, so they show others' names and words.
        if (/^(settings|server)/.test(request.name ?? request.customId)) return;
        for (const text of readable(reply, pictures)) if (/[A-Za-z]/.test(text)) english.add(text);
      },
    });
    expect([...english].slice(0, 5)).toEqual([]);
    expect(seen).toBeGreaterThan(500);
  },
);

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
    const watch = (_request, reply, { pictures }) => {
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
    await playAtRandom({ content: shortQuest, locale, runs: 1, watch });
    await playAtRandom({ content: longestContent, locale, runs: 1, watch });
    expect([...faults].slice(0, 5)).toEqual([]);
  },
);
