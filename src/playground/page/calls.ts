import type { User } from '../../router/request.js';
import type { Answer, Completion, Failure, Post } from '../protocol.js';

export const OFFLINE = 'The playground has stopped. Start it again with "npm start", and play on from here.';

/** The server's calls. Each rejects with a message for the player. */
export const server = {
  members: (): Promise<User[]> => call('members'),
  posts: (player: string): Promise<Post[]> => call(`posts?player=${player}`),
  command: (player: string, text: string): Promise<Answer> => call('command', { player, text }),
  complete: (player: string, text: string): Promise<Completion> => call('complete', { player, text }),
  dismiss: (player: string, postId: string): Promise<unknown> => call('dismiss', { player, postId }),
  press: (player: string, postId: string, customId: string, values: string[]): Promise<Answer> =>
    call('press', { player, postId, customId, values }),
};

/** Calls back whenever the channel may have changed, a restart of the server included. */
export function watchChannel(changed: () => void, connected: (is: boolean) => void): void {
  let changes: EventSource | undefined;
  // A browser allows six connections to one host, so a tab in the background gives its own up.
  const follow = (): void => {
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource('/api/changes');
    changes.onmessage = changed;
    changes.onerror = () => connected(false);
    changes.onopen = () => {
      connected(true);
      changed();
    };
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}

async function call<Result>(path: string, body?: object): Promise<Result> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, body && post).catch(() => {
    throw new Error(OFFLINE);
  });
  if (!response.ok) throw new Error(((await response.json()) as Failure).error);
  return (await response.json()) as Result;
}
