import type { Place } from '../../test/support/discord/index.js';

export const FIRST_PLAYER = 100_000_000_000_000_000n;
const FIRST_VETERAN = 200_000_000_000_000_000n;

/** Where the stored players play. */
export const BUSY_SERVER = channelIn('300000000000000000');
/** Has the same boards to begin with, which no scenario's moves change. */
export const QUIET_SERVER = channelIn('400000000000000000');

export function playerId(index: number): string {
  return String(FIRST_PLAYER + BigInt(index));
}

export function veteranId(index: number): string {
  return String(FIRST_VETERAN + BigInt(index));
}

function channelIn(guildId: string): Place {
  return { kind: 'channel', guildId, channelId: guildId };
}
