#!/usr/bin/env node
import '../scripts/node-version.js';

// A static import would be loaded before the check above has run.
import('../dist/src/cli/main.js');
