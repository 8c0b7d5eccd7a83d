import type { Words } from '../words/words.js';

/** For words that every move needs again: `make` runs once for each language and key, so the keys must be few. */
export function remembered<Key extends string | number>(
  make: (t: Words, key: Key) => string,
): (t: Words, key: Key) => string {
  const languages = new WeakMap<Words, Map<Key, string>>();
  return (t, key) => {
    const known = languages.get(t)?.get(key);
    if (known !== undefined) return known;
    const made = make(t, key);
    languages.set(t, (languages.get(t) ?? new Map()).set(key, made));
    return made;
  };
}
