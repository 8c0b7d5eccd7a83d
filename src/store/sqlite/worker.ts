// The thread that owns the SQLite file, so that no disk ever holds up the event loop.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { SqliteLocation } from '../location.js';
import { type Connection, emptyWal, explain, openForWriting } from './file.js';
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
        scrubber.cancel();
        file.close();
        port.close();
        return;
      }
      const { reads, commits } = order;
      if (reads.length > 0) report({ type: 'read', results: reads.map(table.read) });
      if (commits.length > 0) report({ type: 'committed', results: table.commitGroup(commits) });
      if (commits.flat().some(({ json, onlyCheck }) => json === null && !onlyCheck)) scrubber.schedule();
    });
    // The last process may have been killed between a delete and its scrub.
    scrubber.schedule();
    report({ type: 'ready' });
  } catch (error) {
    report({ type: 'refused', message: explain(error, location.path).message });
  }
}

function createScrubber(db: Connection): { schedule(): void; cancel(): void } {
  let timer: NodeJS.Timeout | undefined;

  function schedule(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (!emptyWal(db)) schedule();
    }, SCRUB_DELAY_MS);
  }

  return { schedule, cancel: () => clearTimeout(timer) };
}

if (parentPort) serve(parentPort, workerData);
