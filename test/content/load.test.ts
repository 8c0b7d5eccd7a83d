import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { loadContent } from '../../src/content/load.js';
import { clean, DUNGEON, dungeonWith, errorsOf, folderOf, load, NAMES } from './dungeon.js';

const LOOP = 's n n n n\nn n n n n\nn n m n n\nn n n n n\nn n n n f\n';
const BACK = 'f n n n n\nn n n n n\nn n i n n\nn n n n n\nn n n n s\n';

describe('a data folder', () => {
  it('is read into the values that its files hold', () => {
    const { content, warnings } = loadContent(DUNGEON);
    const plain = { icon: null, colour: null };
    expect(warnings).toEqual([]);
    expect(content.maps).toEqual([
      'smnninnmnnimnmnnnnnmmninf',
      'nnfmnminnnnnmminmnnnnnmns',
      'fnsnmnmninmnnnnnimnmnnnmn',
    ]);
    expect(content.enemies).toEqual([
      { name: 'Mud Imp', hp: 12, kind: null },
      { name: 'René’s Ghost', hp: 25, kind: 'magical' },
      { name: 'Stone Ox', hp: 1200, kind: 'physical' },
    ]);
    expect(content.hero).toEqual({
      name: 'Zoë',
      description: 'Brave, but lost',
      hp: 80,
      damage: 15,
      heal: 25,
    });
    expect(content.lair).toEqual({
      treasure: 'a golden spoon',
      par: 4,
      rooms: [
        {
          description: 'A damp pantry',
          monster: {
            name: 'Mould',
            description: 'Older than the house',
            hp: 15,
            damage: 4,
            enrageBelow: 0,
            ...plain,
          },
        },
        {
          description: 'The kitchen',
          monster: {
            name: 'Cook',
            description: 'Not pleased',
            hp: 45,
            damage: 10,
            enrageBelow: 20,
            icon: 'orc-head',
            colour: '#aa5500',
          },
        },
      ],
    });
    expect(content.species).toEqual([
      {
        name: 'Puddle',
        description: 'Mostly water',
        hp: 30,
        attack: 9,
        defence: -1,
        expValue: 50,
        starter: true,
        rarity: 'common',
        signature: { name: '', kind: 'blow', power: 20, growth: 60 },
        icon: 'frog',
        colour: '#3366cc',
      },
      {
        name: 'Crumb',
        description: '',
        hp: 20,
        attack: 11,
        defence: 2,
        expValue: 60,
        starter: false,
        rarity: 'common',
        signature: { name: '', kind: 'blow', power: 20, growth: 48 },
        ...plain,
      },
    ]);
  });

  it('is not needed: the built-in data has no error or warning, and its lair has a par', () => {
    const { content, warnings } = loadContent(null);
    expect(warnings).toEqual([]);
    expect(content.lair.par).toBeGreaterThan(0);
  });

  it('replaces only the files that it holds', () => {
    const { content } = loadContent(folderOf({ 'Enemies.txt': 'Moth,3' }));
    expect(content).toEqual({ ...loadContent(null).content, enemies: [{ name: 'Moth', hp: 3, kind: null }] });
  });

  it.each([
    ['Map1.txt', ['MAP1.TXT', 'map 1.txt', 'Map_01.txt', 'Map1.txt.txt', 'Map1.csv', 'Map1']],
    ['Enemies.txt', ['enemies.txt', 'EnemyList.txt', 'Enemies.csv', 'enemy-list.tsv']],
    ['PlayerInfo.txt', ['playerinfo.TXT', 'Player Info.txt']],
    ['lair.yaml', ['Lair.yml', 'lair.yaml.txt']],
  ])('holds %s under other spellings too', (usual, names) => {
    for (const name of names) expect(load({ [usual]: null, [name]: clean(usual) })).toEqual(load());
  });

  it('may not hold one file twice', () => {
    expect(errorsOf({ 'EnemyList.txt': 'Moth,3' })).toEqual([
      'EnemyList.txt: This and Enemies.txt are both Enemies.txt. Remove or rename one.',
    ]);
  });

  it("warns of each file that nothing reads, but not of the system's own", () => {
    const files = { 'Enemys.txt': '', 'Map1.xlsx': '', 'Map2 (2).txt': '', '.DS_Store': '', 'Thumbs.db': '' };
    expect(load(files).warnings).toEqual([
      'Enemys.txt: Nothing reads this file. Did you mean Enemies.txt?',
      'Map1.xlsx: Nothing reads this file. To use it, save it as plain text named Map1.txt.',
      expect.stringContaining('Map2 (2).txt: Nothing reads this file. The files that are read are Map1.txt'),
    ]);
  });

  it('must exist, and hold files where files belong', () => {
    expect(() => loadContent(join(folderOf({}), 'nope'))).toThrow(/nope can't be read: it doesn't exist/);
    expect(() => loadContent(join(DUNGEON, 'Map1.txt'))).toThrow(/it is not a folder/);
    const folder = dungeonWith({ 'Map1.txt': null });
    mkdirSync(join(folder, 'Map1.txt'));
    expect(() => loadContent(folder)).toThrow(/Map1.txt: This is not a file/);
  });

  it('has the errors of all its files listed at once', () => {
    const errors = errorsOf(Object.fromEntries(NAMES.map((name) => [name, ''])));
    for (const name of NAMES)
      expect(errors).toContainEqual(expect.stringMatching(`^${name}, line 1: .+ Example: `));
  });
});

describe('the cycle of maps', () => {
  const mapsUpTo = (last: number) =>
    Object.fromEntries(Array.from({ length: last }, (_, i) => [`Map${i + 1}.txt`, i % 2 ? BACK : LOOP]));

  it('grows with Map4 and on, in the order of their numbers', () => {
    const { content, warnings } = load(mapsUpTo(100));
    expect(content.maps.map((map) => map[0]).join('')).toBe('sf'.repeat(50));
    expect(warnings).toEqual([]);
  });

  it('keeps the built-in maps that are not replaced', () => {
    expect(loadContent(folderOf({ 'Map1.txt': BACK })).content.maps).toEqual([
      BACK.replace(/\s/g, ''),
      ...loadContent(null).content.maps.slice(1),
    ]);
  });

  it('has no gap', () => {
    expect(errorsOf({ 'Map5.txt': LOOP })).toEqual([
      expect.stringContaining('Map5.txt: There is no Map4.txt'),
    ]);
  });

  it('has at most 100', () => {
    expect(errorsOf(mapsUpTo(101))).toEqual(['Map101.txt: There are 101 maps, and the most is 100.']);
  });

  it("warns where a finish is not the next map's start", () => {
    expect(load({ 'Map4.txt': LOOP }).warnings).toEqual([
      "Map4.txt: The maps don't chain: Map4.txt finishes at row 5, column 5, but Map1.txt starts at row 1, column 1. The hero is put on s.",
    ]);
  });
});

describe("the lair's par", () => {
  it('is null, with a warning, if the lair cannot be won', () => {
    const { content, warnings } = load({ 'PlayerInfo.txt': 'Zoë\nFrail\n5\n1\n0' });
    expect(content.lair.par).toBeNull();
    expect(warnings).toEqual([
      expect.stringContaining("lair.yaml: The lair can't be won by a hero with 5 HP"),
    ]);
  });

  it('is null, with a warning, if the search would be too long', () => {
    const lair = clean('lair.yaml').replace('hp: 45', 'hp: 100000');
    const { content, warnings } = load({ 'PlayerInfo.txt': 'Zoë\nPatient\n50\n1\n21', 'lair.yaml': lair });
    expect(content.lair.par).toBeNull();
    expect(warnings).toEqual([expect.stringContaining('The lair has no par: the search gave up')]);
  });
});

describe('any file', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const windows1252 = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');

  it.each<[string, (text: string) => string | Buffer]>([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['bare CR', (text) => text.replaceAll('\n', '\r')],
    ['mixed line endings', (text) => text.replace('\n', '\r').replace('\n', '\r\n')],
    ['no final newline', (text) => text.trimEnd()],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['UTF-16 LE', (text) => utf16(`\ufeff${text}`)],
    ['UTF-16 BE', (text) => utf16(`\ufeff${text}`).swap16()],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['blank lines and stray spaces', (text) => `\n${text.replaceAll('\n', '  \n \n')}`],
    ['a comment and a code fence', (text) => `\`\`\`\n# Mine\n${text}\`\`\`\n`],
  ])('reads the same with %s', (_form, save) => {
    expect(load(Object.fromEntries(NAMES.map((name) => [name, save(clean(name))])))).toEqual(load());
  });

  it('reads the same in Windows-1252, with a warning that shows the letters that were guessed', () => {
    expect(load(Object.fromEntries(NAMES.map((name) => [name, windows1252(clean(name))])))).toEqual({
      content: load().content,
      warnings: [
        expect.stringMatching(/^Enemies.txt, line 2: "René’s Ghost,25,m" may be misread.* Save it as UTF-8/),
        expect.stringContaining('PlayerInfo.txt, line 1: "Zoë" may be misread'),
      ],
    });
  });

  it.each([
    ['UTF-16 LE with no mark', utf16],
    ['UTF-16 BE with no mark', (text: string) => utf16(text).swap16()],
    [
      "a line added by PowerShell's >>",
      (text: string) => Buffer.concat([Buffer.from('# Mine\r\n'), utf16(text)]),
    ],
  ])('reads the same with %s, unless it holds more than Latin-1', (_form, save) => {
    const files = NAMES.map((name) => [name, clean(name).replace('’', "'")]);
    expect(load(Object.fromEntries(files.map(([name, text]) => [name, save(text)]))).content).toEqual(
      load(Object.fromEntries(files)).content,
    );
    expect(errorsOf({ 'Enemies.txt': save(clean('Enemies.txt')) })).toEqual([
      expect.stringContaining('Save it again as UTF-8'),
    ]);
  });

  it.each(['Der König der Diebe', 'El ogro de la montaña', 'Le géant de la forêt'])(
    'in UTF-8 is not taken for an older encoding because of %s',
    (name) => {
      const { content, warnings } = load({ 'Enemies.txt': `${name},30\n` });
      expect([content.enemies[0]?.name, warnings]).toEqual([name, []]);
    },
  );

  it.each([
    ['windows-1251', 'Леший,18\r\nБолотная кикимора,31\r\n'],
    ['windows-1250', 'Żmij,18\r\n'],
    ['windows-1253', '# Τέρατα\r\nΎδρα,18\r\n'],
    ['shift_jis', '河童,18\r\n'],
  ])('in %s gets a warning that shows what was read', (encoding, text) => {
    const { content, warnings } = load({ 'Enemies.txt': iconv.encode(text, encoding) });
    expect(content.enemies[0]?.hp).toBe(18);
    expect(warnings).toEqual([expect.stringContaining(`"${content.enemies[0]?.name},18" may be misread`)]);
  });

  it('gets that warning too if only one line is not UTF-8', () => {
    const data = Buffer.concat([Buffer.from(`\ufeff${'Éclair,3\n'.repeat(20)}`), windows1252('Zoë,4\n')]);
    expect(load({ 'Enemies.txt': data }).warnings).toEqual([expect.stringMatching(/line 21: .* misread/)]);
  });

  it.each([
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01', 'This is not plain text.'],
    ['\0'.repeat(64), 'This is not plain text.'],
    ['PK\x03\x04...', 'This is a spreadsheet, a Word document or a zip file, not plain text.'],
    ['{\\rtf1\\ansi Moth,3}', 'This is rich text (RTF), not plain text.'],
    [`Moth,3${'\n'.repeat(1024 * 1024)}`, 'The file is over 1 MB'],
    ['\n'.repeat(50_000), 'The file has over 50,000 lines'],
    [`Moth,3\n${','.repeat(20_001)}`, 'Line 2 has over 20,000 characters'],
  ])('is refused if it is not plain text, or too big (%#)', (data, cause) => {
    expect(errorsOf({ 'Enemies.txt': data })).toEqual([expect.stringContaining(`Enemies.txt: ${cause}`)]);
  });
});
