import { LRUCache } from 'lru-cache';
import { copyOfSave, type Save } from '../saves/save.js';

/** Enough for the players who are pressing buttons just now. */
const KEPT_SAVES = 256;

interface Copy {
  json: string;
  /** Undefined once it has been given out. */
  save: Save | undefined;
}

/**
 * The saves that this process wrote last, as objects: copying one is quicker than parsing it. The store
 * is read all the same, and a copy stands in only for the very text that it was written as, so it can't be out of date.
 */
export class SaveCopies {
  readonly #copies = new LRUCache<string, Copy>({ max: KEPT_SAVES });

  /** Keys other than saves' are ignored. */
  keep(key: string, json: string, data: unknown): void {
    if (key.startsWith('save:')) this.#copies.set(key, { json, save: copyOfSave(data as Save) });
  }

  /** So that an erased save does not linger here. */
  forget(key: string): void {
    this.#copies.delete(key);
  }

  /** Each copy is given out once, since an action changes what it reads. */
  take(key: string, json: string): Save | undefined {
    const copy = this.#copies.peek(key);
    if (copy?.json !== json) return undefined;
    const { save } = copy;
    copy.save = undefined;
    return save;
  }
}
