import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { packageFile } from '../../../src/base/package-files.js';

export const PAIRS = Array.from({ length: 10 }, (_, n) => [`save:${n}`, `log:${n}:0`] as const);

const SCRIPT = `
  const [module, url, key, pairs] = process.argv.slice(1);
  const { keyv } = await (await import(module)).openStore({ url, key, logger: console });
  await Promise.all(JSON.parse(pairs).map(async (keys, pair) => {
    for (;;) {
      const rows = await keyv.getMany(keys);
      const turn = (rows[0] ? JSON.parse(rows[0].json).data.turn : 0) + 1;
      const json = JSON.stringify({ format: 1, data: { turn, filler: 'x'.repeat(3000) } });
      try {
        await keyv.setMany(keys.map((key, i) => ({ key, value: { revision: rows[i]?.revision ?? 0, json } })));
        console.log(pair, turn);
      } catch (error) {
        if (error.name !== 'ConflictError' && error.outage !== 'slow') throw error;
      }
    }
  }));`;

export const turnOf = (json: string | null | undefined): number => (json ? JSON.parse(json).data.turn : 0);

/** A process that counts turns in each of `PAIRS` without pause, both keys in one commit. */
export function startWriter(url: string, key = '') {
  const module = pathToFileURL(packageFile('dist/src/store/open.js')).href;
  const child = spawn(
    process.execPath,
    ['--input-type=module', '-e', SCRIPT, module, url, key, JSON.stringify(PAIRS)],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const closed = once(child, 'close');
  /** The last turn that each pair was told is saved. */
  const confirmed = PAIRS.map(() => 0);
  let commits = 0;
  createInterface(child.stdout).on('line', (line) => {
    const [pair, turn] = line.split(' ').map(Number) as [number, number];
    confirmed[pair] = turn;
    commits++;
  });
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  onTestFinished(kill);
  return {
    confirmed,
    kill,
    async commits(more: number) {
      const goal = commits + more;
      await vi.waitUntil(() => commits >= goal, { timeout: 30_000, interval: 5 });
    },
  };
}
