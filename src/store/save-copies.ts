import { LRUCache } from 'lru-cache';

/** Enough for the players who are pressing buttons just now. */
const KEPT_SAVES = 256;

interface Copy {
  json: string;
  /** Undefined once it has been given out. */
  save: object | undefined;
}

/**
 * The saves that this process wrote last, as objects: copying one is quicker than parsing it. The store
 * is read all the same, and a copy stands in only for the very text that it was written as, so it can't be out of date.
 */
export class SaveCopies {
  readonly #copies = new LRUCache<string, Copy>({ max: KEPT_SAVES });

  /** Keys other than saves' are ignored. */
  keep(key: string, json: string, data: unknown): void {
    if (key.startsWith('save:')) this.#copies.set(key, { json, save: asStored(data as object) });
  }

  /** So that an erased save does not linger here. */
  forget(key: string): void {
    this.#copies.delete(key);
  }

  /** Each copy is given out once, since an action changes what it reads. */
  take(key: string, json: string): object | undefined {
    const copy = this.#copies.peek(key);
    if (copy?.json !== json) return undefined;
    const { save } = copy;
    copy.save = undefined;
    return save;
  }
}

/**
 * As JSON would give it back: it shares no part with anything, and has no undefined fields. Each part is copied whole
 * and then mended, because one that is built up piece by piece is slower to read and to encode.
 */
function asStored(value: object): object {
  if (Array.isArray(value)) {
    const list: unknown[] = value.slice();
    for (let index = 0; index < list.length; index++) {
      const part = list[index];
      if (isObject(part)) list[index] = asStored(part);
    }
    return list;
  }
  const fields: Record<string, unknown> = { ...value };
  for (const name in fields) {
    const part = fields[name];
    if (part === undefined) delete fields[name];
    else if (isObject(part)) fields[name] = asStored(part);
  }
  return fields;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
