// Put `node scripts/ready.js && ` before any npm script that should work on a fresh clone.
import { bootstrap } from './bootstrap.js';

bootstrap({ tools: true });
