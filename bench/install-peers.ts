import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isInstalled } from '../scripts/install.js';
import { packageFile } from '../src/base/package-files.js';

const BENCH = packageFile('bench');

/** The version of discord.js that the project (`.`) or the peers (`bench`) have installed. */
export function discordJsVersion(folder: '.' | 'bench'): string {
  return JSON.parse(readFileSync(packageFile(`${folder}/node_modules/discord.js/package.json`), 'utf8'))
    .version;
}

export function installPeers(): void {
  if (!isInstalled(BENCH, { tools: true })) npm('install --no-save --no-audit --no-fund --ignore-scripts');
  const [ours, theirs] = [discordJsVersion('.'), discordJsVersion('bench')];
  if (ours !== theirs) {
    throw new Error(`The peers have discord.js ${theirs}. In bench/, run: npm install -E discord.js@${ours}`);
  }
}

/** Only @keyv/sqlite has an install script. It downloads a binary, or else compiles one for some minutes. */
export function buildSqlite3(): void {
  const { status } = spawnSync(process.execPath, ['-e', 'require("sqlite3")'], { cwd: BENCH });
  if (status !== 0) npm('rebuild sqlite3');
}

function npm(command: string): void {
  console.error(`In bench/: npm ${command}`);
  const { status } = spawnSync(`npm ${command} --prefix .`, {
    cwd: BENCH,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error("The peers' packages could not be installed. The lines above say why.");
}
