import { expect, it } from 'vitest';
import { clean, errorsOf, load } from './dungeon.js';

const HERO = clean('PlayerInfo.txt');
const LABELLED = 'Name: Zoë\nDescription: Brave, but lost\nHit points: 80\nDamage: 15\nHeal amount: 25\n';

it.each([
  ['labels', LABELLED],
  ['other labels in another order', 'HP=80\nheal = 25\nDMG\t15\nNAME : “Zoë”\ndesc - Brave, but lost'],
  ['labels on the numbers alone', 'Zoë\nBrave, but lost\nHP 80\nDamage: 15\nHeal: 25'],
  ['a misspelt label', LABELLED.replace('Description', 'Descripton')],
  ['comments', HERO.replaceAll('\n', ' # a note\n')],
  ['Character name', LABELLED.replace('Name', 'Character name')],
  ['a title', `Player info\n${HERO}`],
  ['a title that stands apart', `Grimhold\n\n${HERO}`],
  ['a title and labels', `Grimhold\n${LABELLED}`],
  ['quoted lines', HERO.replace(/.+/g, '"$&"')],
  ["a spreadsheet's padding", 'Zoë,,\n"Brave, but lost",,\n80,,\n15,,\n25,,'],
  [
    'two columns under a header',
    'Field,Value\nName,Zoë\nDescription,"Brave, but lost"\nHP,80\nDamage,15\nHeal,25',
  ],
  ['one row under a header', 'Name;HP;Damage;Heal;Description\nZoë;80;15;25;Brave, but lost'],
  ['one row', 'Zoë,"Brave, but lost",80,15,25'],
])('the hero reads the same with %s', (_form, text) => {
  expect(load({ 'PlayerInfo.txt': text })).toEqual(load());
});

it.each([
  ['Player 1', 'Warning: bites'],
  ['Hero', 'Damage, mostly'],
  ['Sir Hero', 'Health: none to speak of'],
])('%j and %j are not labels', (name, description) => {
  const { hero } = load({ 'PlayerInfo.txt': `${name}\n${description}\n80\n15\n25` }).content;
  expect(hero).toEqual({ name, description, hp: 80, damage: 15, heal: 25 });
});

it('negative damage is read as 0, with a warning', () => {
  const { content, warnings } = load({ 'PlayerInfo.txt': HERO.replace('15', '-15') });
  expect(content.hero.damage).toBe(0);
  expect(warnings).toContain('PlayerInfo.txt, line 4: Damage is "-15". Negative damage is read as 0.');
});

it.each([
  [HERO.replace('80', '0'), 'line 3: Hit points is "0", but must be a whole number from 1'],
  [HERO.replace('25', '-1'), 'line 5: Heal amount is "-1"'],
  [HERO.replace('Zoë', 'Z'.repeat(33)), 'line 1: Name is too long for Discord'],
  [HERO.replace('lost', 'o'.repeat(200)), 'line 2: Description is too long for Discord'],
  [HERO.replace('15\n', ''), 'line 4: The file has five lines'],
  [HERO.replace(', but', '\nbut'), 'line 1: The file has five lines'],
  [LABELLED.replace('Damage: 15\n', ''), 'line 4: Damage is missing'],
  [`${LABELLED}HP: 90`, 'line 6: Hit points is also on line 3'],
])('%j is an error', (text, cause) => {
  expect(errorsOf({ 'PlayerInfo.txt': text })).toEqual([expect.stringContaining(`PlayerInfo.txt, ${cause}`)]);
});

it('an unknown label among labels gets a warning', () => {
  expect(load({ 'PlayerInfo.txt': LABELLED.replace('Description', 'Class') }).warnings).toEqual([
    expect.stringContaining('line 2: "Class" is not a label, so the whole line was read as the description.'),
  ]);
});
