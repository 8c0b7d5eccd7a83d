import { bootstrap } from './bootstrap.js';

const shell = process.ppid;
bootstrap({ tools: false });

// npm passes SIGTERM on to the shell that it runs us in, and some shells (Debian's) die without passing it further.
const watch = setInterval(() => {
  if (process.ppid === shell) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 100).unref();

// The bot runs in this very process, so that there is nothing between it and a signal.
process.argv.splice(2, 0, 'start');
await import('../bin/crittercrawl.js');
