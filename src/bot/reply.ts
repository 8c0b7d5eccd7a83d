import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Message } from '../views/message.js';
import type { Request } from './request.js';

/** For metrics. `busy` is work that was shed before it changed anything. */
export type Outcome = 'ok' | 'refused' | 'stale' | 'busy' | 'failed';

export type Reply = { outcome: Outcome } & (
  | { kind: 'public'; message: Message }
  | { kind: 'private'; message: Message }
  /** Replaces the pressed message. */
  | { kind: 'update'; message: Message }
  | { kind: 'choices'; choices: { name: string; value: string }[] }
);

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** The whole game, as Discord and the playground see it. */
export interface Router {
  definitions: Definition[];
  /** Saves what the request changes, then resolves. It never rejects: a failure is a reply too. */
  handle(request: Request): Promise<Reply>;
}
