export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The UTC day of a time, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function startOf(day: number): number {
  return day * DAY_MS;
}

/**
 * Whether a stored day can only have come from a clock that was set wrong, and so must hold nothing up.
 * Tomorrow is not: around midnight, another process's clock may be a little ahead.
 */
export function isAhead(day: number, today: number): boolean {
  return day > today + 1;
}

/** Whether something that is done once a day, and was last done on `day`, has been done today. */
export function isDoneToday(day: number | null | undefined, today: number): boolean {
  return day !== null && day !== undefined && day >= today && !isAhead(day, today);
}

/** The week of a day, counted from 1970. Each begins on a Monday. */
export function weekOf(day: number): number {
  return Math.floor((day + 3) / 7);
}

export function firstDayOf(week: number): number {
  return 7 * week - 3;
}

/** The calendar month of a day, counted from 1970. */
export function monthOf(day: number): number {
  const date = new Date(startOf(day));
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth();
}

export function startOfMonth(month: number): number {
  return Date.UTC(1970, month);
}
