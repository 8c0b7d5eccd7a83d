import { restoreFrom } from '../store/backup/transfer.js';
import type { Settings } from './settings.js';
import { countValues, withProgress } from './transfer-progress.js';

export async function restore(settings: Settings, file: string, options: { force?: boolean }): Promise<void> {
  const database = { url: settings.databaseUrl, key: settings.databaseKey };
  const entries = await withProgress((progress) =>
    restoreFrom(database, file, options.force === true, progress),
  );
  console.log(`Restored ${countValues(entries)} from ${file}.`);
}
