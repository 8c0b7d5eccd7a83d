import { DAY_MS } from './calendar.js';

export const EVENT_KINDS = ['experience', 'eggs', 'species'] as const;
export const LONGEST_EVENT_DAYS = 14;

/** A manager's treat for one server. It never touches the daily or a duel between players. */
export interface ServerEvent {
  kind: (typeof EVENT_KINDS)[number];
  /** The featured one. */
  species?: string;
  endsAt: number;
}

/** Null once it is over. One that would last for longer than any can was begun while the clock was wrong. */
export function runningEvent(event: ServerEvent | null | undefined, now: number): ServerEvent | null {
  const left = (event?.endsAt ?? 0) - now;
  return event && left > 0 && left <= (LONGEST_EVENT_DAYS + 1) * DAY_MS ? event : null;
}
