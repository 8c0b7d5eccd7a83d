import type { User } from '../router/request.js';

// Saves are kept under these ids, so they must never change.
export const GUILD_ID = '100000000000000000';

export const PLAYERS: User[] = [
  { id: '100000000000000001', name: 'Player One', accountName: 'Player One', bot: false },
  { id: '100000000000000002', name: 'Player Two', accountName: 'Player Two', bot: false },
];

export const MEMBERS: User[] = [
  ...PLAYERS,
  { id: '100000000000000003', name: 'Crittercrawl', accountName: 'Crittercrawl', bot: true },
];
