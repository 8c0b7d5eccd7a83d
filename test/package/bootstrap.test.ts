import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { build, isBuilt } from '../../scripts/build.js';
import { isInstalled } from '../../scripts/install.js';
import { packageFile } from '../../src/base/package-files.js';
import { folderOf } from '../content/dungeon.js';

function newProject() {
  const root = folderOf({});
  function write(path: string, data: string | object) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof data === 'string' ? data : JSON.stringify(data));
  }
  return { root, write };
}

it('an install is stale until it is finished and matches the lock file', () => {
  const { root, write } = newProject();
  const lock = (version: string) =>
    write('package-lock.json', {
      packages: {
        '': {},
        'node_modules/needed': { version },
        'node_modules/tool': { version: '1.0.0', dev: true },
        'node_modules/other-system': { version: '1.0.0', optional: true },
      },
    });
  lock('1.0.0');
  write('node_modules/needed/package.json', { version: '1.0.0' });
  expect(isInstalled(root, { tools: false })).toBe(false);
  write('node_modules/.package-lock.json', {});
  expect([isInstalled(root, { tools: false }), isInstalled(root, { tools: true })]).toEqual([true, false]);
  lock('1.1.0');
  expect(isInstalled(root, { tools: false })).toBe(false);
});

it('the packed package is installed once its dependencies are in it or beside it', () => {
  const { root, write } = newProject();
  const home = join(root, 'node_modules/game');
  write('node_modules/game/package.json', { dependencies: { inside: '1', beside: '1' } });
  write('node_modules/game/node_modules/inside/package.json', {});
  expect(isInstalled(home, { tools: false })).toBe(false);
  write('node_modules/beside/package.json', {});
  expect(isInstalled(home, { tools: false })).toBe(true);
});

it.each([
  ['18.20.8', 'bin/crittercrawl.js'],
  ['20.18.3', 'bin/crittercrawl.js'],
  ['18.20.8', 'index.js'],
])('Node %s gets one line from %s', (version, file) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const args = ['--import', pretend, packageFile(file), '--version'];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Crittercrawl needs Node 20\.19[^\n]*\n$/)]);
});

it('a build is stale once a source is edited or removed, or an output is lost', () => {
  const { root, write } = newProject();
  symlinkSync(packageFile('node_modules'), join(root, 'node_modules'), 'junction');
  write('tsconfig.json', {
    compilerOptions: { rootDir: '.', outDir: 'dist', lib: ['ES5'], types: [] },
    include: ['src'],
  });
  write('src/kept.ts', 'export const a = 1;');
  write('src/old.ts', 'export const b = 1;');
  expect([isBuilt(root), build(root), isBuilt(root)]).toEqual([false, true, true]);

  write('src/kept.ts', 'export const a = 2;');
  expect(isBuilt(root)).toBe(false);
  write('src/kept.ts', 'export const a = 1;');
  expect(isBuilt(root)).toBe(true);

  rmSync(join(root, 'src/old.ts'));
  expect([isBuilt(root), build(root), existsSync(join(root, 'dist/src/old.js'))]).toEqual([
    false,
    true,
    false,
  ]);
  rmSync(join(root, 'dist/src/kept.js'));
  expect(isBuilt(root)).toBe(false);
});
