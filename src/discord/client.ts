import type { RESTOptions } from '@discordjs/rest';
import { Client, Options } from 'discord.js';
import { Agent } from 'undici';
import { makeRequest } from './callback-http.js';

export interface Shards {
  count: number;
  ids: number[];
}

/** Past these a wait is no use: the first response is dead, or the player has given up. */
const MAX_CALLBACK_WAIT_MS = 3000;
const MAX_WAIT_MS = 30_000;

/** Without a bound a burst opens a socket for each reply, and the handshakes make all of them late. */
const CONNECTIONS = 256;

export function restOptions(apiUrl: string): Partial<RESTOptions> {
  return {
    api: apiUrl,
    timeout: 10_000,
    makeRequest,
    agent: new Agent({ connections: CONNECTIONS }),
    // Discord's global limit exempts calls on an interaction's token, which is all but a few at the start.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Each deferred answer leaves a queue behind until this sweep.
    handlerSweepInterval: 60_000,
    rejectOnRateLimit: ({ route, retryAfter }) =>
      retryAfter > (route.startsWith('/interactions') ? MAX_CALLBACK_WAIT_MS : MAX_WAIT_MS),
  };
}

/** A client that keeps the gateway connected, and caches nothing about players. */
export function createClient(
  apiUrl: string,
  shards: Shards,
  waitForIdentify: (shardId: number, signal: AbortSignal) => Promise<void>,
): Client {
  // discord.js reads this variable by itself when the count is 1, and throws if it is blank.
  delete process.env.SHARD_COUNT;
  const client = new Client({
    // Interactions need no intent, and without one Discord sends nothing else.
    intents: [],
    shards: shards.ids,
    shardCount: shards.count,
    rest: restOptions(apiUrl),
    ws: { buildIdentifyThrottler: () => ({ waitForIdentify }) },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });

  // Interactions are read raw from `client.ws`. discord.js has no option to skip building its own
  // objects for each as well, which takes time and caches every DM channel.
  Reflect.get(client, 'actions').InteractionCreate.handle = (): void => {};
  return client;
}
