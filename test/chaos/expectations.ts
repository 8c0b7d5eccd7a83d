import { expect } from 'vitest';
import type { Report } from './check/check.js';

/** Nothing was found, in a run that had something to find. */
export function expectKept({ findings, tally }: Report): void {
  expect(findings.slice(0, 10)).toEqual([]);
  expect(tally.saved).toBeGreaterThan(150);
  expect(tally.kills).toBeGreaterThan(0);
  expect(tally.duels).toBeGreaterThan(0);
}

export function kindsFound({ findings }: Report): Set<string> {
  return new Set(findings.map(({ kind }) => kind));
}
