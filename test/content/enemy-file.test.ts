import { expect, it } from 'vitest';
import { clean, errorsOf, load } from './dungeon.js';

const LIST = clean('Enemies.txt');
const enemiesIn = (text: string) => load({ 'Enemies.txt': text }).content.enemies;

it.each([
  ['semicolons under sep=;', `sep=;\n${LIST.replaceAll(',', ';')}`],
  ['tabs', LIST.replaceAll(',', '\t')],
  ['spaces alone', LIST.replaceAll(',', ' ')],
  ['spaces and tabs around commas', LIST.replaceAll(',', ' ,\t')],
  ['mixed separators', LIST.replace(',', ';')],
  ['a header', `Name,HP,Type\n${LIST}`],
  ['a header with no third heading', `Enemy,Hit Points\n${LIST}`],
  ['a title', `My enemies\n${LIST}`],
  ['a title and a header', `Baddies,,\n,,\nname,hp,kind\n${LIST},,\n`],
  ['columns in another order', 'Kind,HP,Name\n,12,Mud Imp\nMagical,25,René’s Ghost\nP,1200,Stone Ox'],
  ['quoted fields', '"Mud Imp","12",""\n“René’s Ghost”, "25", "m"\n"Stone Ox","1,200","p"'],
  ["a spreadsheet's numbers", 'Mud Imp;12,0\nRené’s Ghost;25.00;m\nStone Ox;1.2E+03;p'],
  ['an empty first column', LIST.replace(/^(?=.)/gm, ',')],
  ['a total of HP', `${LIST}Total HP:,1237`],
  ['comments', LIST.replaceAll('\n', ' # easy, "so far"\n')],
  ['bullets', LIST.replace(/^(?=.)/gm, '• ')],
  ['dashes', LIST.replace(/^(?=.)/gm, '- ')],
  ['numbering', LIST.replace(/^(?=.)/gm, '1. ')],
  ['bold names', LIST.replace(/^[^,\n]+/gm, '**$&**')],
  ['names under Type', `Type,HP\n${LIST}`],
  ['a header below the first enemy', LIST.replace('\n', '\n\nName,HP\n')],
  ['two tables', 'Name,HP\nMud Imp,12\n\nHP,Name\n25,René’s Ghost,m\n1200,Stone Ox,p'],
  ['a total', `${LIST}Total,1237`],
  [
    'a Markdown table',
    '| Name | HP | Kind |\n|---|--:|---|\n| Mud Imp | 12 | |\n| René’s Ghost | 25 | m |\n| Stone Ox | 1200 | p |',
  ],
])('enemies read the same with %s', (_form, text) => {
  expect(load({ 'Enemies.txt': text })).toEqual(load());
});

it.each([
  ['"Grub, the Hungry",30', 'Grub, the Hungry'],
  ['Grub, the Hungry;30', 'Grub, the Hungry'],
  ['"Big ""Jim""",30', 'Big "Jim"'],
  ['"Big" Jim,30', '"Big" Jim'],
  ['Monster,30', 'Monster'],
  ['Total,30', 'Total'],
  ['Goblin #2,30 # a note', 'Goblin #2'],
  ['"Goblin # 2",30', 'Goblin # 2'],
  ['Dungeon Keeper 2,30', 'Dungeon Keeper 2'],
  ['影の竜,30', '影の竜'],
])('%s is an enemy', (line, name) => {
  expect(enemiesIn(line)).toEqual([{ name, hp: 30, kind: null }]);
});

it.each([
  [`Goblin\n${LIST}`, 'line 1: "Goblin" was skipped as a title'],
  [`Dungeon Rat 12\n${LIST}`, 'line 1: "Dungeon Rat 12" was skipped as a title'],
  [
    `Enemies for level 2\n${LIST.replaceAll(',', ' ')}`,
    'line 1: "Enemies for level 2" was skipped as a title',
  ],
  [`My enemies, 2024\n\n${LIST}`, 'line 1: "My enemies, 2024" was skipped as a title'],
  [`Halloween, 2026\n\n${LIST}`, 'line 1: "Halloween, 2026" was skipped as a title'],
  [`${LIST}Total,30`, 'line 4: "Total,30" was skipped as a total'],
  [`${LIST}Total,1237\nAverage,412.3`, 'line 5: "Average,412.3" was skipped as a total'],
])('a doubtful line in %j is skipped with a warning', (text, warning) => {
  expect(load({ 'Enemies.txt': text })).toEqual({
    content: load().content,
    warnings: [expect.stringContaining(warning)],
  });
});

it.each([
  'Critter,Level,HP\nWasp,1,12',
  'Monster #,Monster name,HP\n1,Wasp,12',
  'Monster #\tCritter\tHP\n1\tWasp\t12',
  'ID,Enemy type,HP\n1,Wasp,12',
  '| # | Name | HP |\n| 1 | Wasp | 12 |',
])('the names are found in %j', (text) => {
  expect(enemiesIn(text)).toEqual([{ name: 'Wasp', hp: 12, kind: null }]);
});

it.each([
  ['Moth,0', 'The HP of "Moth" is "0", but must be a whole number from 1 to 100000.'],
  ['Moth,-3', 'is "-3", but must be'],
  ['Moth,2.5', 'is "2.5", but must be'],
  ['Moth,1.000', 'is "1.000", but must be'],
  ['Moth,lots', 'is "lots", but must be'],
  ['Moth,100001', 'is "100001", but must be'],
  ['Moth,', 'has no HP'],
  ['Life,4O', 'is "4O", but must be'],
  ['Dungeon Rat,', 'has no HP'],
  ['Dungeon Keeper,4O', 'is "4O", but must be'],
  ['Dungeon Rat,10-15', 'is "10-15", but must be'],
  ['Table Mimic,twelve', 'is "twelve", but must be'],
  [',3', 'The name is missing.'],
  ['Moth,3,x', 'The kind is "x"'],
  ['Moth,1,000', 'The kind is "000"'],
  ['Grub, the Hungry,30', 'a name with a comma needs quotes'],
  ['"Moth,3', 'A quote is opened and not closed'],
  ['"Moth', 'A quote is opened and not closed'],
  ['Mo\x1b[31mth,3', 'holds a control character'],
  [`${'M'.repeat(41)},3`, 'too long for Discord: it has 41 characters, and the most is 40'],
])('%j is an error, also on the first line', (line, cause) => {
  const errors = errorsOf({ 'Enemies.txt': `${line}\n${LIST}` });
  expect(errors).toEqual([expect.stringMatching(/^Enemies.txt, line 1: .* Example: /)]);
  expect(errors[0]).toContain(cause);
});

it.each([
  ['Wasp,Bzzz,12\nNewt,Glub glub,7', [null, null], 'line 1: .* not "Bzzz"'],
  ['Wasp,,12,m\nNewt,"Glub, glub",7,p', ['magical', 'physical'], 'line 2: .* not "Glub, glub"'],
  ['Wasp;Bzzz!;Small;12\nNewt;3 glubs;Wet;7', [null, null], 'line 1: .* not "Bzzz!, Small"'],
  ['1,Wasp,12\n2,Newt,7', [null, null], 'line 1: .* not "1"'],
  ['Wasp,m,12\nNewt,p,7', ['magical', 'physical'], null],
])('with no header, the HP is found past other columns in %j', (text, kinds, warning) => {
  const { content, warnings } = load({ 'Enemies.txt': text });
  expect(content.enemies).toEqual([
    { name: 'Wasp', hp: 12, kind: kinds[0] },
    { name: 'Newt', hp: 7, kind: kinds[1] },
  ]);
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

it.each([
  ['Grub, the Hungry,30', 'a name with a comma needs quotes'],
  ['Wasp,10-15,3\nNewt,4O,3', 'The HP of "Wasp" is "10-15"'],
  ['Wasp,Bzzz,12\nNewt,Glub,7\nMoth,3', 'The HP of "Moth" is missing'],
])('another column is not taken for the HP in %j', (text, cause) => {
  expect(errorsOf({ 'Enemies.txt': text })[0]).toContain(cause);
});

it('an enemy that mentions HP is not taken for a header', () => {
  expect(errorsOf({ 'Enemies.txt': 'Wasp 12\nNewt (20 HP)\nOgre 50' })).toEqual([
    expect.stringContaining('line 2: The HP of'),
  ]);
});

it('a file of no enemies is an error', () => {
  expect(errorsOf({ 'Enemies.txt': 'Name,HP\n' })).toEqual([
    expect.stringContaining('The file has no enemies'),
  ]);
});

it('10,000 enemies is the most', () => {
  expect(enemiesIn(`Name,HP\n${'Moth,3\n'.repeat(10_000)}`)).toHaveLength(10_000);
  expect(errorsOf({ 'Enemies.txt': 'Moth,3\n'.repeat(10_001) })).toEqual([
    expect.stringContaining('more than 10,000 enemies'),
  ]);
});

it('past 50 errors the rest are counted', () => {
  const errors = errorsOf({ 'Enemies.txt': 'Moth,0\n'.repeat(60) });
  expect(errors.slice(49)).toEqual([expect.stringContaining('line 50'), 'Enemies.txt: And 10 more errors.']);
});
