import { expect } from 'vitest';
import { neverReached, type Report } from './check/check.js';

/** Nothing was found, in a run that had something to find. */
export function expectKept({ findings, tally }: Report): void {
  expect(findings.slice(0, 10)).toEqual([]);
  expect(tally.saved).toBeGreaterThan(150);
  expect(tally.kills).toBeGreaterThan(0);
  expect(neverReached(tally)).toEqual([]);
}

export function textsFound({ findings }: Report): string {
  return findings.map(({ kind, text }) => `${kind}: ${text}`).join('\n');
}

export function kindsFound({ findings }: Report): Set<string> {
  return new Set(findings.map(({ kind }) => kind));
}
