import type { InternalRequest, RawFile, REST, RouteLike } from '@discordjs/rest';
import { RequestMethod } from '@discordjs/rest';
import {
  type APIInteraction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord-api-types/v10';
import type { Message } from '../views/message.js';
import { PLACEHOLDER } from '../views/undelivered.js';
import { codeOf } from './failures.js';

/** The ways to show a message, at one stage of an interaction. Each rejects if Discord refuses. */
export type Outlet = Record<'public' | 'private' | 'update', (message: Message) => Promise<void>>;

/**
 * The HTTP calls that answer one interaction. As an outlet it gives the first response. None carries
 * the bot's token: they need none, and after any 401 on a call that does, the library forgets it.
 */
export class Responses implements Outlet {
  readonly #rest: REST;
  readonly #id: string;
  readonly #applicationId: string;
  readonly #token: string;

  constructor(rest: REST, { id, application_id, token }: APIInteraction) {
    this.#rest = rest;
    this.#id = id;
    this.#applicationId = application_id;
    this.#token = token;
  }

  public(message: Message): Promise<void> {
    return this.#callback(InteractionResponseType.ChannelMessageWithSource, body(message), files(message));
  }

  private(message: Message): Promise<void> {
    const data = body(message, MessageFlags.Ephemeral);
    return this.#callback(InteractionResponseType.ChannelMessageWithSource, data, files(message));
  }

  update(message: Message): Promise<void> {
    return this.#callback(InteractionResponseType.UpdateMessage, edited(message), files(message));
  }

  choices(choices: { name: string; value: string }[]): Promise<void> {
    return this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  /** Shows nothing, and leaves every kind of answer open. */
  async deferPress(): Promise<Outlet> {
    await this.#callback(InteractionResponseType.DeferredMessageUpdate);
    return this.afterwards;
  }

  /** For once the first response is out. */
  get afterwards(): Outlet {
    return {
      public: (message) => this.#followUp(message),
      private: (message) => this.#followUp(message, MessageFlags.Ephemeral),
      update: (message) => this.#edit(message),
    };
  }

  /** Privately, because privacy is fixed here and the answer may turn out to be private. */
  async deferCommand(): Promise<Outlet> {
    const data = { flags: MessageFlags.Ephemeral };
    await this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, data);
    return {
      public: async (message) => {
        // A follow-up sent while the message is still loading would only fill it in: private, with no ping.
        await this.#edit(PLACEHOLDER);
        await this.#followUp(message);
        // The answer is out. If this fails, all that stays is a line that its reader can dismiss.
        await this.#call({ method: RequestMethod.Delete, fullRoute: this.#original }).catch(() => {});
      },
      private: (message) => this.#edit(message),
      update: (message) => this.#edit(message),
    };
  }

  get #webhook(): RouteLike {
    return `/webhooks/${this.#applicationId}/${this.#token}`;
  }

  get #original(): RouteLike {
    return `${this.#webhook}/messages/@original`;
  }

  async #callback(type: InteractionResponseType, data?: object, uploads?: RawFile[]): Promise<void> {
    const fullRoute = `/interactions/${this.#id}/${this.#token}/callback` as const;
    try {
      await this.#call({ method: RequestMethod.Post, fullRoute, body: { type, data }, files: uploads });
    } catch (error) {
      // An earlier try got through, though its response did not.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    }
  }

  #followUp(message: Message, flags?: MessageFlags): Promise<void> {
    const method = RequestMethod.Post;
    return this.#call({
      method,
      fullRoute: this.#webhook,
      body: body(message, flags),
      files: files(message),
    });
  }

  #edit(message: Message): Promise<void> {
    const method = RequestMethod.Patch;
    return this.#call({ method, fullRoute: this.#original, body: edited(message), files: files(message) });
  }

  async #call(request: InternalRequest): Promise<void> {
    request.auth = false;
    try {
      await this.#rest.request(request);
    } catch (error) {
      // The library retries timeouts, resets and 5xx, but not a kept-alive socket that Discord has closed.
      if (codeOf(error) !== 'UND_ERR_SOCKET' && codeOf(error) !== 'EPIPE') throw error;
      await this.#rest.request(request);
    }
  }
}

/** Every part is always there, because an edit keeps whatever it leaves out. */
function body(message: Message, flags?: MessageFlags): object {
  return {
    content: message.content ?? '',
    embeds: message.embeds,
    components: message.components,
    attachments: (message.files ?? []).map(({ name, description }, index) => ({
      id: String(index),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [], users: message.pings && [...new Set(message.pings)] },
    flags,
  };
}

function edited(message: Message): object {
  return message.keepFiles ? { ...body(message), attachments: undefined } : body(message);
}

function files(message: Message): RawFile[] | undefined {
  return message.files?.map(({ name, contentType, data }) => ({ name, contentType, data }));
}
