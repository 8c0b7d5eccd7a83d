/** SQLite's primary result codes, as far as we tell them apart. */
export const SQLITE = { BUSY: 5, CORRUPT: 11, FULL: 13, NOTADB: 26 } as const;

/** The WAL's index could not grow. */
const IOERR_SHMSIZE = 4874;

/** The primary code of an error from SQLite, or 0 for any other error. */
export function resultCode(error: unknown): number {
  return extendedCode(error) & 0xff;
}

export function isDiskFull(error: unknown): boolean {
  return resultCode(error) === SQLITE.FULL || extendedCode(error) === IOERR_SHMSIZE;
}

function extendedCode(error: unknown): number {
  const code = (error as { rawCode?: unknown } | null)?.rawCode;
  return typeof code === 'number' ? code : 0;
}
