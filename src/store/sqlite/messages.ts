import type { Change } from '../driver.js';
import type { Outage } from '../errors.js';
import type { Row } from '../row.js';

/** To the worker: the calls that gathered while it was busy, or the word to stop. */
export type Order = { type: 'batch'; reads: string[][]; commits: Change[][] } | { type: 'close' };

/** A `StoreError` in a form that can pass between threads. */
export interface Failure {
  outage: Outage;
  maybeSaved: boolean;
  cause: string;
}

export type ReadResult = (Row | undefined)[] | Failure;
/** The revision that the commit's values now have, or null for a conflict. */
export type CommitResult = number | null | Failure;

/** From the worker. A batch's reads are answered first, so that they don't wait for its disk sync. */
export type Report =
  | { type: 'ready' }
  | { type: 'refused'; message: string }
  | { type: 'read'; results: ReadResult[] }
  | { type: 'committed'; results: CommitResult[] };
