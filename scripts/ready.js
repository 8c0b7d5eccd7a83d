// Put `node scripts/ready.js && ` before any npm script that should work on a fresh clone.
import { bootstrap } from './bootstrap.js';

// `prepare` also runs after `npm install --omit=dev`, which must not bring the development packages back.
bootstrap({ tools: process.env.npm_lifecycle_event !== 'prepare' });
