import { TYPE } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { pick } from '../../src/game/dice.js';
import { shippedCatalogs } from '../../src/words/catalog.js';
import { compile, parseMessage } from '../../src/words/message.js';
import { seededDice } from '../support/game.js';

const COUNTS = [0, 1, 2, 3, 5, 11, 12, 21, 22, 127, 128, 1001, 12_345, 1_000_000, -1, 1.5];
const TEXTS = ['Ada', '', "{x} 'y' #", 'constructor', 0, 12_345];

/** Each argument with the values that could tell its branches apart. */
function choicesIn(parts, choices = {}) {
  for (const { type, value: name, options = {} } of parts) {
    if (type === TYPE.argument) choices[name] ??= TEXTS;
    else if (type === TYPE.plural) choices[name] = COUNTS;
    else if (type === TYPE.select) choices[name] = [...Object.keys(options), 'constructor'];
    for (const { value } of Object.values(options)) choicesIn(value, choices);
  }
  return choices;
}

function expectSameAsLibrary(messages: string[], locale: string, tries: number) {
  const dice = seededDice(1);
  const [ours, theirs] = [[], []];
  for (const message of messages) {
    const format = compile(message, locale);
    const library = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    const choices = Object.entries(choicesIn(parseMessage(message)));
    for (let count = 0; count < (/plural|select/.test(message) ? tries : 1); count++) {
      const values = Object.fromEntries(choices.map(([name, among]) => [name, pick(among, dice)]));
      ours.push(format(values));
      theirs.push(library.format(values));
    }
  }
  expect(ours).toEqual(theirs);
}

test.each(shippedCatalogs())('every line of $locale reads as intl-messageformat has it', (catalog) => {
  expectSameAsLibrary(Object.values(catalog.messages), catalog.locale, 30);
});

test.each(['en', 'pl', 'ar', 'hi'])('so do the forms that only an owner may write, in %s', (locale) => {
  const messages = [
    '{n, plural, offset:1 =0 {nobody} =1 {you} one {you and # more} few {# few} other {you and # others}}',
    '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
    '{n, plural, one {{m, plural, one {# in one} other {# in one}} #} other {{k, select, a {#} other {{n}}} #}}',
    "<@{id}> '{'quoted'}' it''s # {n, plural, other {'#' #}}",
  ];
  expectSameAsLibrary(messages, locale, 150);
});

test('true and false choose a branch, and are text where an owner prints them', () => {
  const format = compile('{special, select, true {yes} other {no}} {special}', 'en');
  expect([format({ special: true }), format({ special: false })]).toEqual(['yes true', 'no false']);
});

test.each(['{hero}', '{hero, select, other {x}}', '{hero, plural, other {x}}'])(
  '%s without its value is an error, and not a gap',
  (message) => {
    expect(() => compile(message, 'en')({})).toThrow('A message needs a value for {hero}');
  },
);
