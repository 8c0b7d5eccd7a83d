import { bootstrap } from './bootstrap.js';

const parent = process.ppid;
bootstrap({ tools: false });

// npm passes SIGTERM on to the shell that it runs us in, and some shells (Debian's) die without passing it further.
// Without npm the parent may end for other reasons, as after `nohup node . &`.
if (process.env.npm_lifecycle_event) {
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

// The bot runs in this very process, so that there is nothing between it and a signal.
process.argv.splice(2, 0, 'start');
// Not awaited: some hosts load this file with `require`, which refuses a top-level await.
import('../bin/crittercrawl.js');
