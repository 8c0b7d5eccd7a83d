/** A stored value without its revision, which means nothing outside its own database. */
export interface Entry {
  key: string;
  json: string;
}

/** Keys for the gateway's bookkeeping. They are not backed up, not restored over, and not "data". */
export const IS_DATA = "key NOT LIKE 'gateway:%'";

/** Entries pass in pages of this many, so memory does not grow with the database. */
export const PAGE_ENTRIES = 200;

export interface Snapshot {
  total: number;
  /** In the order of the keys' bytes. */
  pages: AsyncIterable<Entry[]> | Iterable<Entry[]>;
}

/** A whole database at once. Each method throws an `OwnerError` if the database fails. */
export interface Bulk {
  /** Lends `use` the database as it is at one moment, while a bot may go on writing. */
  snapshot<Result>(use: (snapshot: Snapshot) => Promise<Result>): Promise<Result>;
  /** Puts `pages` in place of all data, in one transaction. Gives false if there is data and no `force`. */
  replace(pages: AsyncIterable<Entry[]>, force: boolean): Promise<boolean>;
}
