// The thread that owns the SQLite file, so that no disk ever holds up the event loop.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { LOCK_TIMEOUT_MS } from '../driver.js';
import type { SqliteLocation } from '../location.js';
import { type Connection, explain, openForWriting } from './file.js';
import type { Order, Report } from './messages.js';
import { prepareTable } from './table.js';

/** Old copies of a deleted value stay in the WAL for about this long. Log pages are deleted all the time. */
const SCRUB_DELAY_MS = 5000;

function serve(port: MessagePort, location: SqliteLocation): void {
  const report = (message: Report): void => port.postMessage(message);
  try {
    const file = openForWriting(location);
    const table = prepareTable(file.db);
    const scrubber = createScrubber(file.db);
    port.on('message', (order: Order) => {
      if (order.type === 'close') {
        scrubber.finish();
        file.close();
        port.close();
        return;
      }
      const { reads, commits } = order;
      if (reads.length > 0) report({ type: 'read', results: reads.map(table.read) });
      if (commits.length > 0) report({ type: 'committed', results: table.commitGroup(commits) });
      if (commits.some((changes) => changes.some(({ json }) => json === null))) scrubber.schedule();
    });
    // The last process may have been killed between a delete and its scrub.
    scrubber.schedule();
    report({ type: 'ready' });
  } catch (error) {
    report({ type: 'refused', message: explain(error, location.path).message });
  }
}

/** Empties the WAL into the main file, where secure_delete has zeroed what was deleted. */
function createScrubber(db: Connection): { schedule(): void; finish(): void } {
  const checkpoint = db.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw();
  let timer: NodeJS.Timeout | undefined;

  function scrub(): boolean {
    // A backup's snapshot keeps the WAL in use. Try again later, and keep no player waiting for it.
    db.exec('PRAGMA busy_timeout = 0');
    try {
      const [blocked] = checkpoint.get([]) as [number];
      return blocked === 0;
    } catch {
      // On a full or failing disk the WAL stays as it is, and commits report the fault.
      return false;
    } finally {
      db.exec(`PRAGMA busy_timeout = ${LOCK_TIMEOUT_MS}`);
    }
  }

  function schedule(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (!scrub()) schedule();
    }, SCRUB_DELAY_MS);
  }

  return {
    schedule,
    finish(): void {
      clearTimeout(timer);
      scrub();
    },
  };
}

if (parentPort) serve(parentPort, workerData);
