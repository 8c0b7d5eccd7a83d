import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { isInstalled } from '../scripts/install.js';
import { packageFile } from '../src/base/package-files.js';

const BENCH = packageFile('bench');

/** The version of discord.js that the project (`.`) or the peers (`bench`) have installed. */
export function discordJsVersion(folder: '.' | 'bench'): string {
  return JSON.parse(readFileSync(packageFile(`${folder}/node_modules/discord.js/package.json`), 'utf8'))
    .version;
}

export async function installPeers(): Promise<void> {
  if (!isInstalled(BENCH, { tools: true }))
    await npm('install --no-save --no-audit --no-fund --ignore-scripts');
  const [ours, theirs] = [discordJsVersion('.'), discordJsVersion('bench')];
  if (ours !== theirs) {
    throw new Error(`The peers have discord.js ${theirs}. In bench/, run: npm install -E discord.js@${ours}`);
  }
}

/** Only @keyv/sqlite has an install script. It downloads a binary, or else compiles one for some minutes. */
export async function buildSqlite3(): Promise<void> {
  const { status } = spawnSync(process.execPath, ['-e', 'require("sqlite3")'], { cwd: BENCH });
  if (status !== 0) await npm('rebuild sqlite3');
}

/** It must not block: bots may be running already, and their loopback Discord is in this process. */
async function npm(command: string): Promise<void> {
  console.error(`In bench/: npm ${command}`);
  const child = spawn(`npm ${command} --prefix .`, {
    cwd: BENCH,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error("The peers' packages could not be installed. The lines above say why.");
}
