import { loadContent } from '../content/load.js';
import { measure } from '../simulate/measure.js';
import { report } from '../simulate/report.js';
import type { Trial } from '../simulate/trial.js';
import { progressLine } from './progress-line.js';
import type { Settings } from './settings.js';

/** Prints the balance tables for the loaded data. A missed target is advice, not a failure. */
export function simulate(
  settings: Pick<Settings, 'dataDir'>,
  { days = 2000, seed = 1 }: { days?: number; seed?: number },
): void {
  const { content, warnings } = loadContent(settings.dataDir);
  for (const warning of warnings) console.error(`Warning: ${warning}`);

  const show = progressLine();
  const progress = (task: string, share: number): void => show(`${task}: ${Math.floor(share * 100)}%`);
  const trial: Trial = { content, days, seed, effort: 1, progress };
  const figures = measure(trial);
  show('');
  console.log(report(figures, trial));
}
