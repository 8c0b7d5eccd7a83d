import type { Command } from '../src/router/command.js';
import { boss } from './boss.js';
import { creatures } from './creatures.js';
import { cup } from './cup.js';
import { daily } from './daily.js';
import { data } from './data.js';
import { duel } from './duel.js';
import { explore } from './explore.js';
import { fight } from './fight.js';
import { heal } from './heal.js';
import { help } from './help.js';
import { hero } from './hero.js';
import { lair } from './lair.js';
import { log } from './log.js';
import { maze } from './maze.js';
import { quit } from './quit.js';
import { run } from './run.js';
import { server } from './server.js';
import { settings } from './settings.js';
import { spell } from './spell.js';
import { start } from './start.js';
import { top } from './top.js';
import { trade } from './trade.js';

const listed: Command[] = [
  start,
  explore,
  fight,
  spell,
  heal,
  run,
  hero,
  maze,
  daily,
  lair,
  quit,
  duel,
  creatures,
  trade,
  boss,
  cup,
  log,
  top,
  settings,
  data,
  server,
];

/** A command listed here is registered with Discord, and shows up in `/help` and the playground. */
export const commands: Command[] = [...listed, help(listed)];
