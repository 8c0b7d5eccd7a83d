import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { User } from '../router/request.js';

// Saves are kept under these ids, so they must never change.
export const GUILD_ID = '100000000000000000';

const BOT: User = { id: '100000000000000003', name: 'Crittercrawl', accountName: 'Crittercrawl', bot: true };

/** Everyone who can join, in the order in which they do. */
export const PLAYERS: User[] = Object.entries({
  'Player One': '100000000000000001',
  'Player Two': '100000000000000002',
  'Player Three': '100000000000000004',
  'Player Four': '100000000000000005',
  'Player Five': '100000000000000006',
  'Player Six': '100000000000000007',
  'Player Seven': '100000000000000008',
  'Player Eight': '100000000000000009',
}).map(([name, id]) => ({ id, name, accountName: name, bot: false }));

export const ROLES = [
  { id: GUILD_ID, name: 'everyone' },
  { id: '100000000000000020', name: 'Managers' },
];

export function membersWith(playerCount: number): User[] {
  return [...PLAYERS.slice(0, playerCount), BOT];
}

/** Player One manages the server. */
export function permissionsOf(player: User): bigint {
  return player === PLAYERS[0] ? PermissionFlagsBits.ManageGuild : 0n;
}
