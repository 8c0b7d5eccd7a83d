import { tmpdir } from 'node:os';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';
import { withOwnCommands } from '../../src/cli/advice.js';

const BIN = packageFile('bin/crittercrawl.js');
const SHIMMED = 'C:\\npm\\node_modules\\crittercrawl\\bin\\crittercrawl.js';
const advice = (setup: string, start: string) => `Run \`${setup}\`, then "${start}". See crittercrawl setup.`;

it.each([
  ['a clone', { byNpm: true, folder: packageFile('.') }, 'npx crittercrawl setup', 'npm start'],
  ['a project', { byNpm: true }, 'npx crittercrawl setup', 'npx crittercrawl start'],
  ['a global install', { script: '/usr/bin/crittercrawl' }, 'crittercrawl setup', 'crittercrawl start'],
  ['a global install on Windows', { script: SHIMMED }, 'crittercrawl setup', 'crittercrawl start'],
  ['a service', {}, `node ${BIN} setup`, `node ${BIN} start`],
])('advice names the commands of %s', (_place, launch, setup, start) => {
  const written = advice('crittercrawl setup', 'crittercrawl start');
  const usual = { byNpm: false, script: '/opt/game/bin/crittercrawl.js', folder: tmpdir() };
  expect(withOwnCommands(written, { ...usual, ...launch })).toBe(advice(setup, start));
});
