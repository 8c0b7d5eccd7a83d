// Rebuilds when a source file changes, and restarts the bot (or the playground) when the build does.
import { spawn } from 'node:child_process';
import { bootstrap, ROOT } from './bootstrap.js';
import { TSC } from './build.js';

bootstrap({ tools: true });

const children = [
  [TSC, '--watch', '--preserveWatchOutput'],
  ['--watch', '--watch-preserve-output', 'bin/crittercrawl.js', 'start'],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }));

/** @returns {void} */
function stop() {
  for (const child of children) child.kill();
}

process.on('SIGINT', stop).on('SIGTERM', stop);
for (const child of children) child.on('exit', stop);
