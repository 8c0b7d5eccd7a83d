import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';

const urlOf = (path: string) => pathToFileURL(packageFile(path)).href;

/** The first two seeds that the built game draws in a process under test. */
function seedsWith(TEST_SEED: string) {
  const script = `import { freshSeed } from '${urlOf('dist/src/play/chance.js')}';
    console.log(JSON.stringify([freshSeed(), freshSeed()]));`;
  const args = ['--import', urlOf('test/support/seeded-chance.mjs'), '--input-type=module', '-e', script];
  return JSON.parse(execFileSync(process.execPath, args, { env: { ...process.env, TEST_SEED } }).toString());
}

test('dice are fresh each time, but for tests, where they follow from TEST_SEED', () => {
  const seeded = seedsWith('1');
  expect(seeded[0]).not.toEqual(seeded[1]);
  expect(seedsWith('1')).toEqual(seeded);
  expect(seedsWith('2')).not.toEqual(seeded);
  expect(seedsWith('')).not.toEqual(seedsWith(''));
});
