import { backUp } from '../store/backup/transfer.js';
import type { Settings } from './settings.js';
import { countValues, withProgress } from './transfer-progress.js';

export async function backup(settings: Settings, file: string): Promise<void> {
  const database = { url: settings.databaseUrl, key: settings.databaseKey };
  const { entries, damaged } = await withProgress((progress) => backUp(database, file, progress));
  console.log(`Backed up ${countValues(entries)} to ${file}.`);
  if (damaged > 0) {
    console.warn(
      `The database holds ${countValues(damaged)} that cannot be read. The backup marks each "damaged".`,
    );
  }
  if (database.key) console.warn('The backup is not encrypted: keep it somewhere safe.');
}
