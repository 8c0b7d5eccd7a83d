/** A key changed after it was read. Nothing was written. */
export class ConflictError extends Error {
  override name = 'ConflictError';
}

export type Outage = 'down' | 'locked' | 'full' | 'slow';

/** The database failed. Nothing was written, unless `maybeSaved`: then a commit's outcome is unknown. */
export class StoreError extends Error {
  override name = 'StoreError';

  constructor(
    readonly outage: Outage,
    readonly maybeSaved: boolean,
    options?: ErrorOptions,
  ) {
    super(`The database is ${outage}`, options);
  }
}

/** A stored value is damaged, or comes from a newer release. It is left as it is. */
export class UnreadableError extends Error {
  override name = 'UnreadableError';

  constructor(
    key: string,
    readonly reason: 'damaged' | 'newer',
  ) {
    super(reason === 'newer' ? `${key} was saved by a newer release` : `${key} is damaged`);
  }
}
