import { REST } from '@discordjs/rest';
import type { APIInteraction } from 'discord-api-types/v10';
import { type Answered, type Answering, answer, DEFER_AFTER_MS } from './answer.js';
import { restOptions } from './client.js';
import { Connection, type ConnectionOptions } from './connection.js';
import { Outbox } from './outbox.js';
import { firstSightings } from './recent-ids.js';
import { Responses } from './responses.js';
import { toRequest } from './to-request.js';

export interface BotOptions extends ConnectionOptions {
  onAnswered?(answered: Answered): void;
  deferAfterMs?: number;
}

/** A router, put on Discord. */
export class Bot {
  readonly #rest: REST;
  readonly #connection: Connection;
  readonly #answering: Answering;
  readonly #stopping = new AbortController();
  readonly #isFirstSighting = firstSightings();
  #inFlight = 0;
  #onIdle: (() => void) | null = null;

  constructor(private readonly options: BotOptions) {
    const { router, logger, deferAfterMs = DEFER_AFTER_MS } = options;
    this.#answering = { router, logger, deferAfterMs, outbox: new Outbox() };
    this.#rest = new REST(restOptions(options.apiUrl)).setToken(options.token);
    this.#connection = new Connection(options, (interaction) => void this.#receive(interaction));
  }

  get status(): { shards: Connection['shards']; inFlight: number } {
    return { shards: this.#connection.shards, inFlight: this.#inFlight };
  }

  /** Registers the commands and connects. Rejects with an `OwnerError`. */
  async start(): Promise<void> {
    await this.#connection.open();
  }

  /** Takes no more interactions, and resolves once those in flight are saved and answered. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    const idle = new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      if (this.#inFlight === 0) resolve();
    });
    await this.#connection.close();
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
}
