/** SQLite's primary result codes, as far as we tell them apart. */
export const SQLITE = { BUSY: 5, CORRUPT: 11, FULL: 13, NOTADB: 26 } as const;

/** The primary code of an error from SQLite, or 0 for any other error. */
export function resultCode(error: unknown): number {
  const code = (error as { rawCode?: unknown } | null)?.rawCode;
  return typeof code === 'number' ? code & 0xff : 0;
}
