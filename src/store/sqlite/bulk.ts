import { type Bulk, type Entry, IS_DATA, PAGE_ENTRIES, type Snapshot } from '../backup/bulk.js';
import type { SqliteLocation } from '../location.js';
import { type Connection, explain, openForReading, openForWriting } from './file.js';
import { toText } from './table.js';

export function sqliteBulk(location: SqliteLocation): Bulk {
  return {
    async snapshot<Result>(use: (snapshot: Snapshot) => Promise<Result>): Promise<Result> {
      const db = openForReading(location);
      try {
        db.exec('BEGIN');
        return await use({ total: count(db), pages: readPages(db, location.path) });
      } catch (error) {
        throw explain(error, location.path);
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK');
        db.close();
      }
    },

    async replace(pages: AsyncIterable<Entry[]>, force: boolean): Promise<boolean> {
      const { db, close } = openForWriting(location);
      try {
        db.exec('BEGIN IMMEDIATE');
        if (!force && count(db) > 0) return false;
        db.exec(`DELETE FROM entries WHERE ${IS_DATA}; UPDATE counter SET revision = revision + 1`);
        const insert = db.prepare('INSERT INTO entries SELECT ?, revision, ? FROM counter');
        for await (const page of pages) for (const { key, json } of page) insert.run([key, json]);
        db.exec('COMMIT');
        return true;
      } catch (error) {
        throw explain(error, location.path);
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK');
        close();
      }
    },
  };
}

function count(db: Connection): number {
  return (db.prepare(`SELECT count(*) FROM entries WHERE ${IS_DATA}`).raw().get() as [number])[0];
}

function* readPages(db: Connection, path: string): Generator<Entry[]> {
  try {
    const rows = db
      .prepare(`SELECT CAST(key AS BLOB), CAST(json AS BLOB) FROM entries WHERE ${IS_DATA} ORDER BY key`)
      .raw()
      .iterate([]) as Iterable<[ArrayBuffer, ArrayBuffer]>;
    let page: Entry[] = [];
    for (const [key, json] of rows) {
      if (page.push({ key: toText(key), json: toText(json) }) < PAGE_ENTRIES) continue;
      yield page;
      page = [];
    }
    if (page.length > 0) yield page;
  } catch (error) {
    // Named here, or it would be taken for a fault of the file that is being written.
    throw explain(error, path);
  }
}
