import { expect, test } from 'vitest';
import { dayOf, startOf } from '../../../src/game/calendar.js';
import { extendStreak } from '../../../src/game/rewards.js';

test('a day turns at midnight UTC', () => {
  const midnight = Date.parse('2024-03-01T00:00:00Z');
  expect(dayOf(midnight) - dayOf(midnight - 1)).toBe(1);
  expect(startOf(dayOf(Date.parse('2024-03-01T23:59:59.999Z')))).toBe(midnight);
});

test('streak: grows with each day in a row, and a missed day begins it again', () => {
  expect(extendStreak(null, 100)).toEqual({ day: 100, days: 1 });
  expect(extendStreak({ day: 100, days: 4 }, 101)).toEqual({ day: 101, days: 5 });
  expect(extendStreak({ day: 100, days: 4 }, 102)).toEqual({ day: 102, days: 1 });
});
