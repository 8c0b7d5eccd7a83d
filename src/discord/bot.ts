import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, REST } from '@discordjs/rest';
import type { APIInteraction } from 'discord-api-types/v10';
import type { Keyv } from 'keyv';
import type { Logger } from '../base/logger.js';
import { OwnerError } from '../base/owner-error.js';
import type { Router } from '../router/reply.js';
import type { Row } from '../store/row.js';
import { type Answered, type Answering, answer, DEFER_AFTER_MS } from './answer.js';
import { type Application, explainFailure, inviteLink } from './application.js';
import { restOptions } from './client.js';
import { Gateway, type GatewayOptions } from './gateway.js';
import { Outbox } from './outbox.js';
import { firstSightings } from './recent-ids.js';
import { type Registration, registerCommands } from './register-commands.js';
import { Responses } from './responses.js';
import { toRequest } from './to-request.js';

export interface BotOptions extends Pick<GatewayOptions, 'token' | 'apiUrl' | 'shards' | 'onFatal'> {
  application: Application;
  guildId: string | null;
  router: Router;
  keyv: Keyv<Row>;
  logger: Logger;
  onAnswered?(answered: Answered): void;
  deferAfterMs?: number;
  /** How often to look whether the bot has been invited to `guildId`. */
  invitePollMs?: number;
}

/** The time that Discord gets to acknowledge a goodbye. */
const CLOSE_WITHIN_MS = 2000;

/** A router, put on Discord. */
export class Bot {
  readonly #rest: REST;
  readonly #gateway: Gateway;
  readonly #answering: Answering;
  readonly #stopping = new AbortController();
  readonly #isFirstSighting = firstSightings();
  #inFlight = 0;
  #onIdle: (() => void) | null = null;

  constructor(private readonly options: BotOptions) {
    const { router, logger, deferAfterMs = DEFER_AFTER_MS } = options;
    this.#answering = { router, logger, deferAfterMs, outbox: new Outbox() };
    this.#rest = new REST(restOptions(options.apiUrl)).setToken(options.token);
    this.#gateway = new Gateway({
      ...options,
      rest: this.#rest,
      signal: this.#stopping.signal,
      onInteraction: (interaction) => void this.#receive(interaction),
    });
  }

  get status(): { shards: Gateway['status']; inFlight: number } {
    return { shards: this.#gateway.status, inFlight: this.#inFlight };
  }

  /** Registers the commands and connects. Rejects with an `OwnerError`. */
  async start(): Promise<void> {
    const { application, apiUrl, logger } = this.options;
    logger.info({}, `To add ${application.name} to a server, open ${inviteLink(application.id)}`);
    if (application.endpointUrl) {
      logger.warn(
        {},
        'No command will reach this bot while its application has an Interactions Endpoint URL. Clear that ' +
          `field at https://discord.com/developers/applications/${application.id}/information`,
      );
    }
    try {
      await this.#register();
      await this.#gateway.connect();
    } catch (error) {
      throw explainFailure(error, apiUrl);
    }
    logger.info({}, `${application.name} is online. Type /start in Discord to play`);
  }

  /** Takes no more interactions, and resolves once those in flight are saved and answered. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    const idle = new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      if (this.#inFlight === 0) resolve();
    });
    await Promise.race([this.#gateway.close(), sleep(CLOSE_WITHIN_MS, undefined, { ref: false })]);
    await idle;
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  async #receive(interaction: APIInteraction): Promise<void> {
    if (this.#stopping.signal.aborted || !this.#isFirstSighting(interaction.id)) return;
    this.#inFlight++;
    try {
      const request = toRequest(interaction);
      if (!request) return;
      const answered = await answer(request, new Responses(this.#rest, interaction), this.#answering);
      this.options.onAnswered?.(answered);
    } catch (err) {
      this.options.logger.error({ reference: interaction.id, err }, 'Could not answer an interaction');
    } finally {
      if (--this.#inFlight === 0) this.#onIdle?.();
    }
  }

  async #register(): Promise<void> {
    const { application, guildId, router, keyv, logger } = this.options;
    const { definitions } = router;
    const registration = {
      rest: this.#rest,
      applicationId: application.id,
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
    const { signal } = this.#stopping;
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
