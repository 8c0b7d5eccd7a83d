import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { membersWith } from '../../src/playground/members.js';
import { complete } from '../../src/playground/slash/complete.js';
import { parseCommand } from '../../src/playground/slash/parse.js';
import { listUsages } from '../../src/playground/slash/usage.js';
import { definitions } from './sample-bot.js';

const members = membersWith(2);
const usages = listUsages(definitions, members);
const [one, two] = members;
const GENERAL = '100000000000000010';
const MANAGERS = '100000000000000020';
const suggest = (text) =>
  complete(text, usages, one, async ({ title }, typed) => [{ name: `${title} like "${typed}"`, value: '7' }]);

describe('a typed command', () => {
  test.each([
    ['/explore north', { direction: 'north' }],
    ['/explore direction:north', { direction: 'north' }],
    ['  /EXPLORE  Direction: North ', { direction: 'north' }],
    ['explore n', { direction: 'north' }],
    ['/spell magic missile', { spell: 'magic-missile' }],
    ['/spell spell:"Magic Missile"', { spell: 'magic-missile' }],
    ['/spell missile', { spell: 'magic-missile' }],
    ['/start', {}],
    ['/start Ada Lovelace', { name: 'Ada Lovelace' }],
    ['/start Ada Lovelace squaretell', { name: 'Ada Lovelace', starter: 'squaretell' }],
    ['/start name:Ada starter:Squaretell', { name: 'Ada', starter: 'squaretell' }],
    ['/start starter:Squaretell Ada Lovelace', { name: 'Ada Lovelace', starter: 'squaretell' }],
    ['/start Squaretell', { starter: 'squaretell' }],
    ['/start Squaretell Fan', { name: 'Squaretell Fan' }],
    ['/start name:Squaretell', { name: 'Squaretell' }],
    ['/start "Ada starter:x"', { name: 'Ada starter:x' }],
    ['/start Ada "Ace"  <b>李</b>', { name: 'Ada "Ace"  <b>李</b>' }],
    ['/start name:dr:who', { name: 'dr:who' }],
    ['/duel @Player Two', { user: two.id }],
    ['/duel @two quick', { user: two.id, mode: 'quick' }],
    ['/duel real quick @PlayerTwo', { user: two.id, mode: 'quick', levels: 'real' }],
    ['/duel mode:quick', { mode: 'quick' }],
    ['/duel mode:quick @Player Two', { user: two.id, mode: 'quick' }],
    ['/duel user:@Player Two q', { user: two.id, mode: 'quick' }],
    [`/duel <@${one.id}>`, { user: one.id }],
    ['/creatures Level 2 Eckanz', { creature: 'Level 2 Eckanz' }],
    ['/roll 6 true', { sides: '6', secret: 'true' }],
    ['/mix 007 .50', { cups: '7', heat: '0.5' }],
    ['/mix heat:-0.5', { heat: '-0.5' }],
    ['/manage allow #general @Managers', { channel: GENERAL, role: MANAGERS }],
    [`/manage allow <#${GENERAL}> @two`, { channel: GENERAL, who: two.id }],
    ['/manage allow who:@Managers', { who: MANAGERS }],
    ['/brew red', { potion: 'red' }],
  ])('%s', (text, options) => {
    expect(parseCommand(text, usages).options).toEqual(options);
  });

  test.each([
    ['/brew Rubí', 'red'],
    ['/brew rubi', 'red'],
    ['/brew Red', 'net'],
    ['/brew Net', 'net'],
  ])('%s, typed in Spanish, is "%s"', (text, potion) => {
    expect(parseCommand(text, listUsages(definitions, members, 'es-ES')).options).toEqual({ potion });
  });

  test('names its subcommand', () => {
    expect(parseCommand('/data export', usages).usage).toMatchObject({ name: 'data', subcommand: 'export' });
  });

  test.each([
    ['hello there', 'The bot reads only commands. Type / to see them all.'],
    ['/exlpore north', 'There is no /exlpore. Did you mean /explore?'],
    ['/dance', 'There is no /dance. Type / to see every command.'],
    ['/data', 'Choose /data export or /data delete.'],
    ['/explore', '/explore needs "direction". Choose North, South, East or West.'],
    ['/explore up', `"up" won't do for direction. Choose North, South, East or West.`],
    ['/explore direction:', '"direction:" needs a value. Choose North, South, East or West.'],
    ['/explore north twice', '"twice" is more than /explore takes. It goes: /explore <direction>'],
    ['/duel @name', `"@name" won't do for user. Choose @Player One, @Player Two or @Crittercrawl.`],
    ['/duel @Player', `"@Player" won't do for user. Choose @Player One, @Player Two or @Crittercrawl.`],
    ['/duel mode:live mode:quick', '"mode" is given twice.'],
    ['/start nmae:Ada', '/start has no option "nmae". It goes: /start [name] [starter]'],
    [`/start ${'a'.repeat(33)}`, '"name" must be at most 32 characters long.'],
    ['/roll six', '"sides" must be a whole number.'],
    ['/roll 21', '"sides" must be at most 20.'],
    ['/mix 1 1.6', '"heat" must be at most 1.5.'],
    ['/mix heat:0x1', '"heat" must be a number.'],
    ['/mix 9007199254740993', '"cups" must be at most 9007199254740991.'],
    ['/manage allow channel:#attic', `"#attic" won't do for channel. Choose #dungeon or #general.`],
  ])('explains the mistake in %s', (text, mistake) => {
    expect(parseCommand(text, usages)).toEqual({ mistake });
  });

  test('is either a mistake or something that Discord could have sent', async () => {
    const word = fc.oneof(
      fc.constantFrom('north', 'quick', '@Player', 'Two', 'mode:', 'user:', 'name:', '"', '@', 'magic'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const property = fc.asyncProperty(fc.constantFrom(...usages), fc.array(word), async (usage, words) => {
      const text = [usage.title, ...words].join(' ');
      const parsed = parseCommand(text, usages);
      expect((await suggest(text)).ready).toBe(!parsed.mistake);
      for (const { name, required, choices } of parsed.mistake ? [] : usage.options) {
        const value = parsed.options[name];
        if (value === undefined) expect(required).toBe(false);
        else if (choices) expect(choices.map((choice) => choice.value)).toContain(value);
        else expect(value).not.toBe('');
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('completion', () => {
  test.each([
    ['/s', ['/start ', '/spell ']],
    ['/data ', ['/data export ', '/data delete ']],
    ['/data e', ['/data export ']],
    ['/explore n', ['/explore direction:North ']],
    ['/explore north ', []],
    ['/spell magic m', ['/spell spell:Magic Missile ']],
    ['/start ', ['/start name:', '/start starter:Bowlbasore ', '/start starter:Squaretell ']],
    ['/start Ada Lovelace Sq', ['/start Ada Lovelace starter:Squaretell ']],
    ['/duel @', ['/duel user:@Player Two ', '/duel user:@Crittercrawl ']],
    ['/duel @Player T', ['/duel user:@Player Two ']],
    ['/duel @two mode:', ['/duel @two mode:Live ', '/duel @two mode:Quick ']],
    ['/creatures Eck', ['/creatures creature:7 ']],
    ['/manage hide Eck', ['/manage hide entry:7 ']],
    ['/manage allow #', ['/manage allow channel:#dungeon ', '/manage allow channel:#general ']],
  ])('of "%s"', async (text, texts) => {
    expect((await suggest(text)).suggestions.map((suggestion) => suggestion.text)).toEqual(texts);
  });

  test('asks the bot about the text of an autocomplete option', async () => {
    const { suggestions } = await suggest('/creatures creature:Level 2');
    expect(suggestions.map(({ label }) => label)).toEqual(['/creatures like "Level 2"']);
  });
});
