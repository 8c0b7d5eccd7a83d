import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/base/package-files.js';
import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { atLeast, fixed, type Report, rateFigures } from '../report.js';
import { compareRates, flatOut, type Turn } from '../turns.js';

const DELAY_MS = 5;

export async function slowDisk(arena: Arena): Promise<Report> {
  const tally = join(arena.folder, 'syncs');
  writeFileSync(tally, '');
  const slowed = flatOut(
    await arena.crittercrawl({ LD_PRELOAD: compileShim(arena.folder), SLOW_SYNC_TALLY: tally }),
  );
  let syncs = 0;
  let elapsedMs = 0;

  async function slowedAndChecked(seconds: number): Promise<Turn> {
    const before = statSync(tally).size;
    const startedAt = performance.now();
    const turn = await slowed(seconds);
    const delayed = statSync(tally).size - before;
    // No sync can cover more than one move of each player.
    if (delayed < (turn.rate * seconds) / PLAYERS - 1 || delayed === 0) {
      throw new Error(
        `Only ${delayed} syncs were delayed: the bot gets past the shim, or answers before it syncs.`,
      );
    }
    syncs += delayed;
    elapsedMs += performance.now() - startedAt;
    return turn;
  }

  const bots = await compareRates(arena.options, {
    'This disk': flatOut(await arena.crittercrawl()),
    Slowed: slowedAndChecked,
  });
  const what = `Speed with ${DELAY_MS} ms added to each sync ÷ without`;
  return {
    figures: rateFigures(bots),
    verdicts: [atLeast(what, bots.Slowed.rate / bots['This disk'].rate, 0.5)],
    notes: [`The shim delayed ${fixed(syncs)} syncs, or ${fixed((1000 * syncs) / elapsedMs)} a second.`],
  };
}

function compileShim(folder: string): string {
  if (process.platform !== 'linux') throw new Error("Slowing the disk needs Linux's LD_PRELOAD.");
  const shim = join(folder, 'slow-sync.so');
  const source = packageFile('bench/scenarios/slow-sync.c');
  const cc = spawnSync('cc', [
    '-shared',
    '-fPIC',
    '-O2',
    `-DDELAY_MS=${DELAY_MS}`,
    '-o',
    shim,
    source,
    '-ldl',
  ]);
  if (cc.status !== 0)
    throw new Error(`Slowing the disk needs a working C compiler, cc: ${cc.error ?? cc.stderr}`);
  return shim;
}
