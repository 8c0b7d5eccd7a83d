import { expect, it } from 'vitest';
import { clean, errorsOf, load } from './dungeon.js';

const MAP = clean('Map1.txt');
const eachRow = (change: (rooms: string[], index: number) => string) =>
  MAP.trim()
    .split('\n')
    .map((row, index) => change(row.split(' '), index))
    .join('\n');

it.each([
  ['no separators', MAP.replaceAll(' ', '')],
  ['commas', MAP.replaceAll(' ', ', ')],
  ['semicolons under sep=;', `sep=;\n${MAP.replaceAll(' ', ';')};;;;\n`],
  ['tabs', MAP.replaceAll(' ', '\t')],
  ['capitals', MAP.toUpperCase()],
  ['quoted letters', eachRow((rooms) => `"${rooms.join('","')}"`)],
  ['a title', `Map 1\n${MAP}`],
  ['comments', MAP.replaceAll('\n', ' # a note\n')],
  ['row numbers and column heads', `,A,B,C,D,E\n${eachRow((rooms, i) => `${i + 1},${rooms}`)}`],
  ['a Markdown table', `|1|2|3|4|5|\n|-|-|-|-|-|\n${eachRow((rooms) => `| ${rooms.join(' | ')} |`)}`],
])('a map reads the same with %s', (_form, text) => {
  expect(load({ 'Map1.txt': text })).toEqual(load());
});

it('a note below a map is skipped, with a warning', () => {
  expect(load({ 'Map1.txt': `${MAP}s = start` })).toEqual({
    content: load().content,
    warnings: ['Map1.txt, line 6: "s = start" is not a row of rooms, so it was skipped.'],
  });
});

it.each([
  ['a row too few', MAP.replace('n n m n n\n', ''), 'line 4: The map has 4 rows'],
  ['a row too few under a title', `Map 1\n${MAP.replace('n n m n n\n', '')}`, 'line 5: The map has 4 rows'],
  ['a row too many', `n n n n n\n${MAP}`, 'line 6: The map has 6 rows'],
  ['a short row', MAP.replace('n n m n n', 'n n m n'), 'line 2: This row has 4 rooms'],
  ['a long row', MAP.replace('n n m n n', 'n n m n n n'), 'line 2: This row has 6 rooms'],
  ['an unknown letter', MAP.replace('s m', 's x'), 'line 1: Unknown room letter "x"'],
  [
    'an unknown letter and no separators',
    MAP.replaceAll(' ', '').replace('sm', 'sx'),
    'line 1: Unknown room letter "x"',
  ],
  ['no start', MAP.replace('s', 'n'), 'line 1: The map has no start'],
  ['two starts', MAP.replace('i m', 's m'), 'line 3: This is a second start (s); the first is on line 1'],
  ['no finish', MAP.replace('f', 'n'), 'line 1: The map has no finish'],
  ['two finishes', MAP.replace('i m', 'f m'), 'line 5: This is a second finish (f); the first is on line 3'],
])('a map with %s is an error', (_fault, text, cause) => {
  const errors = errorsOf({ 'Map1.txt': text });
  expect(errors).toEqual([expect.stringContaining(`Map1.txt, ${cause}`)]);
  expect(errors[0]).toContain('Example: ');
});

it.each(['Mines', 'mmxmm'])('%s above five rows may be a sixth, so it is skipped with a warning', (top) => {
  expect(load({ 'Map1.txt': `${top}\n${MAP.replaceAll(' ', '')}` })).toEqual({
    content: load().content,
    warnings: [expect.stringContaining(`line 1: "${top}" was skipped as a title`)],
  });
});
