import type { REST } from '@discordjs/rest';
import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  GatewayCloseCodes,
  Routes,
} from 'discord-api-types/v10';
import type { Keyv } from 'keyv';
import type { Logger } from '../base/logger.js';
import { OwnerError } from '../base/owner-error.js';
import type { Row } from '../store/row.js';
import { WRONG_TOKEN } from './application.js';
import { createClient, type Shards } from './client.js';
import { IdentifyAllowance } from './identify-allowance.js';
import { IdentifyTurns } from './identify-turns.js';

export interface GatewayOptions {
  token: string;
  apiUrl: string;
  shards: { count: number; ids: number[] | null } | null;
  rest: REST;
  keyv: Keyv<Row>;
  logger: Logger;
  /** Ends any wait to identify. */
  signal: AbortSignal;
  onInteraction(interaction: APIInteraction): void;
  /** Discord has closed a connection for good. */
  onFatal(error: OwnerError): void;
}

const OUT_OF_DATE = 'Upgrade Crittercrawl, and report this if it is the latest release.';
const FATAL: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'It does not accept these shards. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for so few shards. Raise SHARD_COUNT, or unset it and start again.',
  [GatewayCloseCodes.InvalidAPIVersion]: `It no longer speaks this version of its API. ${OUT_OF_DATE}`,
  [GatewayCloseCodes.InvalidIntents]: `It does not accept the bot's intents. ${OUT_OF_DATE}`,
  [GatewayCloseCodes.DisallowedIntents]: `It does not allow the bot's intents. ${OUT_OF_DATE}`,
};

/** This process's shards. discord.js resumes them after a drop; this paces their identifies. */
export class Gateway {
  #client: Client | null = null;
  #shardIds: number[] = [];
  /** By shard: whether it is connected. Absent until its first connection opens or fails. */
  readonly #up = new Map<number, boolean>();

  constructor(private readonly options: GatewayOptions) {}

  get status(): { connected: number; total: number } {
    return { connected: [...this.#up.values()].filter(Boolean).length, total: this.#shardIds.length };
  }

  /** Resolves once every shard is ready. Those that are ready sooner already deliver interactions. */
  async connect(): Promise<void> {
    const { token, apiUrl, rest, keyv, logger, signal } = this.options;
    const fetchInfo = (): Promise<APIGatewayBotInfo> =>
      rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>;
    const { shards: recommended, session_start_limit: limit } = await fetchInfo();
    const count = this.options.shards?.count ?? recommended;
    const shards: Shards = { count, ids: this.options.shards?.ids ?? [...Array(count).keys()] };
    this.#shardIds = shards.ids;

    const turns = new IdentifyTurns(limit.max_concurrency, shards.ids.length < count ? keyv : null, logger);
    const allowance = new IdentifyAllowance(
      limit,
      async () => (await fetchInfo()).session_start_limit,
      count,
      logger,
    );
    await allowance.waitToStart(shards.ids, signal);
    signal.throwIfAborted();

    this.#client = createClient(apiUrl, shards, async (shardId, socketClosed) => {
      try {
        const either = AbortSignal.any([socketClosed, signal]);
        await allowance.wait(shardId, either);
        await turns.wait(shardId, either);
        allowance.spend(shardId);
      } catch (error) {
        // discord.js takes any failure but its own abort as a reason to reconnect and identify anyway.
        if (!socketClosed.aborted) await new Promise((end) => socketClosed.addEventListener('abort', end));
        throw error;
      }
    });
    this.#listen(this.#client);
    await this.#client.login(token);
  }

  async close(): Promise<void> {
    this.#up.clear();
    await this.#client?.destroy();
  }

  #listen(client: Client): void {
    const { logger, signal, onInteraction, onFatal } = this.options;
    // These come before discord.js holds events back until every shard is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
    for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
      client.ws.on(event, (_, shard) => {
        if (this.#up.get(shard) === false) logger.info({ shard }, 'Connected to Discord again');
        this.#up.set(shard, true);
      });
    }
    // An outage brings these two twice a second, so only its beginning is worth a warning.
    client.on(Events.ShardReconnecting, (shard) => {
      if (signal.aborted || this.#up.get(shard) === false) return;
      this.#up.set(shard, false);
      logger.warn({ shard }, 'Lost the connection to Discord. Reconnecting');
    });
    client.on(Events.ShardError, (err, shard) => {
      const level = signal.aborted || this.#up.get(shard) === false ? 'debug' : 'warn';
      logger[level]({ shard, err }, 'The connection to Discord reported an error');
    });
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      this.#up.set(shard, false);
      onFatal(new OwnerError(`Discord closed the connection (code ${code}). ${FATAL[code] ?? OUT_OF_DATE}`));
    });
    client.on(Events.Error, (err) => logger.error({ err }, 'The Discord client reported an error'));
  }
}
