import { UnreadableError } from './errors.js';

/**
 * `migrations[n]` turns a value of format n + 1 into the next format. Adding one raises `FORMAT`.
 * Values are upgraded as they are read, and stored in the new format when they next change.
 */
export type Migration = (key: string, data: unknown) => unknown;
const migrations: Migration[] = [];

export const FORMAT: number = migrations.length + 1;

export function encode(data: unknown): string {
  return JSON.stringify({ format: FORMAT, data });
}

/** Throws an `UnreadableError` for a value that is damaged or newer than this release. */
export function decode(key: string, json: string, steps: Migration[] = migrations): unknown {
  let stored: { format?: unknown; data?: unknown } | null;
  try {
    stored = JSON.parse(json);
  } catch {
    throw new UnreadableError(key, 'damaged');
  }
  const format = stored?.format;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    throw new UnreadableError(key, 'damaged');
  }
  if (format > steps.length + 1) throw new UnreadableError(key, 'newer');
  let data = stored?.data;
  if (typeof data !== 'object' || data === null) throw new UnreadableError(key, 'damaged');
  for (const step of steps.slice(format - 1)) data = step(key, data);
  return data;
}
