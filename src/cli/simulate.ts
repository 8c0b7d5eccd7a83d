import { loadContent } from '../content/load.js';
import { measure } from '../simulate/measure.js';
import { report } from '../simulate/report.js';
import type { Trial } from '../simulate/trial.js';
import type { Settings } from './settings.js';

const ERASE_LINE = '\r\x1b[K';

/** Prints the balance tables for the loaded data. A missed target is advice, not a failure. */
export function simulate(
  settings: Pick<Settings, 'dataDir'>,
  { days = 2000, seed = 1 }: { days?: number; seed?: number },
): void {
  const { content, warnings } = loadContent(settings.dataDir);
  for (const warning of warnings) console.error(`Warning: ${warning}`);

  let shown = '';
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(ERASE_LINE + line);
    shown = line;
  };
  const progress = (task: string, share: number): void => show(`${task}: ${Math.floor(share * 100)}%`);
  const trial: Trial = { content, days, seed, effort: 1, progress };
  const figures = measure(trial);
  show('');
  console.log(report(figures, trial));
}
