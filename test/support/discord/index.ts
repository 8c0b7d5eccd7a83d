export type { Answer, Call } from './answer.js';
export { checkCommands } from './command-limits.js';
export type { Fault } from './faults.js';
export { type Discord, type DiscordOptions, startDiscord } from './loopback.js';
export { checkMessage, type MessageBody } from './message-limits.js';
export type { Place, ShownMessage } from './messages.js';
export type { TestUser } from './users.js';
