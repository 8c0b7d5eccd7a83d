import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, REST } from '@discordjs/rest';
import { OwnerError } from '../base/owner-error.js';
import type { Router } from '../router/reply.js';
import { type Application, explainFailure, inviteLink, portalWarnings } from './application.js';
import { restOptions } from './client.js';
import { Gateway, type GatewayOptions } from './gateway.js';
import { type Registration, registerCommands } from './register-commands.js';

export interface ConnectionOptions extends Omit<GatewayOptions, 'rest' | 'signal' | 'onInteraction'> {
  application: Application;
  guildId: string | null;
  router: Router;
  /** How often to look whether the bot has been invited to `guildId`. */
  invitePollMs?: number;
}

/** The time that Discord gets to acknowledge a goodbye. */
const CLOSE_WITHIN_MS = 2000;

/** Everything that it takes for interactions to arrive: registered commands and an open gateway. */
export class Connection {
  readonly #rest: REST;
  readonly #gateway: Gateway;
  readonly #closing = new AbortController();

  constructor(
    private readonly options: ConnectionOptions,
    onInteraction: GatewayOptions['onInteraction'],
  ) {
    this.#rest = new REST(restOptions(options.apiUrl)).setToken(options.token);
    this.#gateway = new Gateway({
      ...options,
      rest: this.#rest,
      signal: this.#closing.signal,
      onInteraction,
    });
  }

  get shards(): Gateway['status'] {
    return this.#gateway.status;
  }

  /** Registers the commands and connects. Rejects with an `OwnerError`. */
  async open(): Promise<void> {
    const { application, apiUrl, logger } = this.options;
    logger.info({}, `To add ${application.name} to a server, open ${inviteLink(application.id)}`);
    for (const warning of portalWarnings(application)) logger.warn({}, warning);
    try {
      await this.#register();
      await this.#gateway.connect();
    } catch (error) {
      throw explainFailure(error, apiUrl);
    }
    logger.info({}, `${application.name} is online. Type /start in Discord to play`);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.race([this.#gateway.close(), sleep(CLOSE_WITHIN_MS, undefined, { ref: false })]);
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  async #register(): Promise<void> {
    const { application, guildId, router, keyv, logger } = this.options;
    const { definitions } = router;
    const registration = {
      rest: this.#rest,
      application,
      guildId,
      definitions,
      keyv,
      logger,
    };
    const result = await registerCommands(registration).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
      throw new OwnerError(`Discord refused the commands: ${error.message.replace(/\s+/g, ' ')}`);
    });
    if (result === 'done') return;
    logger.warn(
      {},
      `The bot is not in server ${guildId} (DISCORD_GUILD_ID) yet. Its commands will appear there soon after ` +
        `you add it with ${inviteLink(application.id)}`,
    );
    void this.#registerOnceInvited(registration);
  }

  /** With no intents Discord sends no word of a new server, so the bot has to ask. */
  async #registerOnceInvited(registration: Registration): Promise<void> {
    const { invitePollMs = 5000, logger } = this.options;
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await sleep(invitePollMs, undefined, { signal });
        if ((await registerCommands(registration)) === 'done') return;
      } catch (err) {
        if (!signal.aborted) logger.warn({ err }, 'Could not register the commands. Trying again');
      }
    }
  }
}
