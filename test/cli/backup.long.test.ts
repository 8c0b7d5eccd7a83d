import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../src/base/package-files.js';
import { withProgress } from '../../src/cli/transfer-progress.js';
import { encode } from '../../src/store/format.js';
import { open, put, tempFolder, texts } from '../store/databases/stores.js';

function crittercrawl(cwd: string, settings: Record<string, string>, ...args: string[]) {
  const env = { SystemRoot: process.env.SystemRoot, ...settings };
  return spawnSync(process.execPath, [packageFile('dist/src/cli/main.js'), ...args], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

test('backup and restore encrypt the saves of a running bot into a new file', async () => {
  const folder = tempFolder();
  await put(await open(`sqlite://${folder}/saves/crittercrawl.sqlite`), { 'save:1': encode({ hp: 7 }) });
  expect(crittercrawl(folder, {}, 'backup', 'b.jsonl')).toMatchObject({
    status: 0,
    stdout: 'Backed up 1 value to b.jsonl.\n',
    stderr: '',
  });

  const encrypted = { DATABASE_URL: 'sqlite://new.sqlite', DATABASE_KEY: 'a long passphrase' };
  const restore = (...flags: string[]) => crittercrawl(folder, encrypted, 'restore', 'b.jsonl', ...flags);
  expect(restore()).toMatchObject({ status: 0, stdout: 'Restored 1 value from b.jsonl.\n' });
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringMatching(/^[^\n]*add --force\.\n$/) });
  expect(restore('--force').status).toBe(0);
  expect(crittercrawl(folder, encrypted, 'backup', 'b.jsonl').stderr).toMatch(/backup is not encrypted/);
  const store = await open(`sqlite://${join(folder, 'new.sqlite')}`, encrypted.DATABASE_KEY);
  expect(await texts(store, 'save:1')).toEqual([encode({ hp: 7 })]);
});

test('backup in the wrong folder says so in one line', () => {
  const { status, stderr } = crittercrawl(tempFolder(), {}, 'backup', 'b.jsonl');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]*There is no database at[^\n]*\n$/);
});

test.each([
  [true, ['Checking 50%', 'Restoring 100%', '']],
  [false, []],
])('progress is shown once for each percent, on a terminal only (%s)', async (isTTY, expected) => {
  const write = vi.fn();
  const stderr = vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write } as never);
  onTestFinished(() => stderr.mockRestore());
  await withProgress(async (progress) => {
    progress('Checking', 0.5);
    progress('Checking', 0.501);
    progress('Restoring', 1);
  });
  expect(write.mock.calls.flat()).toEqual(expected.map((line) => `\r\x1b[K${line}`));
});
