import type { Answer, TestUser } from '../../test/support/discord/index.js';

/** Someone who has a game in front of them. */
export interface Player {
  /** Presses one valid button. Resolves to whether that made a move, once the answer shows. */
  press(): Promise<boolean>;
  /** What must happen before the next press, such as a new game. It is neither timed nor counted. */
  prepare(): Promise<unknown> | undefined;
}

export type Style = (user: TestUser) => Player;

/** Whether the pressed message was replaced. A refusal or a failure is a private message instead. */
export function wasUpdated(answer: Answer): boolean {
  return answer.kind === 'update';
}
