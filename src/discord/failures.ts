import { RateLimitError } from '@discordjs/rest';

/** Why Discord did not take a message, by what can be done about it. */
export type Failure =
  /** Nothing more can be sent for this interaction. */
  'over' | 'message-gone' | 'filtered' | 'thread-closed' | 'forbidden' | 'other';

const FAILURES = new Map<unknown, Failure>([
  [10062, 'over'], // Unknown interaction: too late, or another process has answered.
  [10003, 'over'], // Unknown channel.
  [10015, 'over'], // Unknown webhook.
  [50027, 'over'], // The interaction's token has expired.
  [40094, 'over'], // No more follow-ups.
  [10008, 'message-gone'],
  [200000, 'filtered'], // AutoMod.
  [240000, 'filtered'], // The harmful links filter.
  [50083, 'thread-closed'], // Archived.
  [160005, 'thread-closed'], // Locked.
  [50001, 'forbidden'],
  [50013, 'forbidden'],
]);

/** Discord's error code, or Node's. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function failureOf(error: unknown): Failure {
  // The client waits out any rate limit that is short enough to be worth it.
  if (error instanceof RateLimitError) return 'over';
  return FAILURES.get(codeOf(error)) ?? 'other';
}
