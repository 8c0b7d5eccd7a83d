import type { Keyv } from 'keyv';
import { decode, encode } from '../store/format.js';
import type { Row } from '../store/row.js';

/** A small value about the connection to Discord, kept where every process and later run can see it. */
export interface Note<T> {
  value: T | null;
  /** Null deletes it. Rejects with a `ConflictError` if it has changed since it was read. */
  replace(value: T | null): Promise<void>;
}

export async function readNote<T extends object>(keyv: Keyv<Row>, name: string): Promise<Note<T>> {
  const key = `gateway:${name}`;
  const [row] = await keyv.getMany([key]);
  return {
    value: row?.json ? (decode(key, row.json) as T) : null,
    async replace(value) {
      await keyv.setMany([{ key, value: { revision: row?.revision ?? 0, json: value && encode(value) } }]);
    },
  };
}
