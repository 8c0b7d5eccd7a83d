import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';
import { loadContent } from '../../src/content/load.js';
import { folderOf } from './dungeon.js';

function withCatalog(text: string | Buffer, name = 'es.json') {
  const folder = folderOf({});
  mkdirSync(join(folder, 'locales'));
  writeFileSync(join(folder, 'locales', name), text);
  return folder;
}

test.each([
  [{ 'button.hael': 'Cura' }, '"button.hael": There is no such key. Did you mean "button.heal"?'],
  [
    { 'event.died': '{heroe} muere' },
    '"event.died": There is no argument "heroe" here. It has {enemy}, {hero}.',
  ],
  [{ 'event.died': '{hero muere' }, '"event.died": The message’s syntax is broken'],
  [{ 'event.died': "l'{hero} meurt" }, '"event.died": A brace is left as text'],
  [{ 'event.died': '{hero, date}' }, '"event.died": Only {name}, plural and select'],
  [{ 'button.heal': 'x'.repeat(41) }, '"button.heal": This has 41 characters, and its place holds 40.'],
  [{ 'button.heal': { text: 'Cura' } }, '"button.heal": This must be text'],
  [{ 'button.heal': 'Cu\nra' }, '"button.heal": This must be on one line.'],
  [
    { 'scene.score': 'Puntos\u0000 {score}' },
    '"scene.score": This holds a tab or another control character.',
  ],
  [['Cura'], 'A catalog is one object'],
])('%j is an error with its file, key and cause', (messages, cause) => {
  const load = () => loadContent(withCatalog(JSON.stringify(messages)));
  expect(load).toThrow(cause);
  expect(load).toThrow(join('locales', 'es.json'));
});

test('broken JSON is an error with its line', () => {
  expect(() => loadContent(withCatalog('{\n"button.heal": "Cura"\n"button.run": "Huir"}'))).toThrow(
    /es\.json, line 3: This is not JSON/,
  );
});

test.each([
  ['Notepad’s byte-order mark', Buffer.from('\ufeff{\r\n"button.heal": "Curación"}'), 'es.json'],
  ['a separate accent, and spaces around', '{"button.heal": " Curacio\u0301n "}', 'es.json'],
  ['UTF-16', Buffer.from('\ufeff{"button.heal": "Curación"}', 'utf16le'), 'ES.JSON'],
  [
    'a hidden extension, and a line yet to be done',
    '{"button.heal": "Curación", "button.run": ""}',
    'es.json.txt',
  ],
])('a catalog with %s reads like a clean one', (_, text, name) => {
  const { catalogs, warnings } = loadContent(withCatalog(text, name));
  expect([catalogs, warnings]).toEqual([[{ locale: 'es', messages: { 'button.heal': 'Curación' } }], []]);
});

test.each(['check', 'playground'])('`%s` stops at a broken catalog, and says why', (command) => {
  const DATA_DIR = withCatalog('{"button.hael": "Cura"}');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [packageFile('bin/crittercrawl.js'), command],
    {
      cwd: folderOf({}),
      env: { ...process.env, DATA_DIR },
      encoding: 'utf8',
      timeout: 30_000,
    },
  );
  expect([status, stdout + stderr]).toEqual([
    1,
    expect.stringMatching(/es\.json.*"button\.hael": There is no such key/),
  ]);
});
