import type { Logger } from '../base/logger.js';
import type { Painter } from '../pictures/picture.js';
import { createGame, type Game, type GameParts } from '../play/game.js';
import { type Message, withoutPictures } from '../views/message.js';
import type { Catalog } from '../words/catalog.js';
import { createLanguages } from '../words/languages.js';
import { Admission } from './admission.js';
import type { Command } from './command.js';
import { definitionOf } from './definitions.js';
import { createDispatch } from './dispatch.js';
import { type Draft, turnAway } from './draft.js';
import { failureDraft } from './failure.js';
import { illustrate } from './illustrate.js';
import type { Delivery, MessageReply, Reply, Router, Work } from './reply.js';
import type { Request } from './request.js';

export interface RouterParts extends GameParts {
  commands: Command[];
  /** The owner's. */
  catalogs?: Catalog[];
  painter: Painter;
  logger: Logger;
}

export function createRouter(parts: RouterParts): Router {
  const { content, painter, logger } = parts;
  const shared = createGame(parts);
  const commands = new Map(parts.commands.map((command) => [command.name, command]));
  const dispatch = createDispatch(commands);
  const languages = createLanguages(content, parts.catalogs);
  const admission = new Admission();

  function inWords(
    { locale, guildLocale }: Request,
    { kind, view, outcome, followUps }: Draft,
  ): MessageReply {
    const readers = { player: languages.of(locale), server: languages.of(guildLocale ?? locale) };
    const later = followUps?.map(({ kind, view }) => ({ kind, message: view(readers) }));
    return { kind, outcome, message: view(readers), ...(later && { followUps: later }) };
  }

  async function play(request: Request, game: Game): Promise<Reply> {
    const verdict = admission.enter(request.user.id);
    if (verdict !== 'admitted') return inWords(request, turnAway(`trouble.${verdict}`, 'busy'));
    try {
      if (request.kind !== 'autocomplete') return inWords(request, await dispatch(request, game));
      const choices = await commands.get(request.name)?.complete?.(request, game);
      return {
        kind: 'choices',
        choices: choices?.(languages.of(request.locale)) ?? [],
        outcome: choices ? 'ok' : 'refused',
      };
    } catch (error) {
      return inWords(request, failureDraft(error, request, logger));
    } finally {
      admission.leave(request.user.id);
    }
  }

  function drawn(message: Message, delivery?: Delivery): Message | Promise<Message> {
    return delivery?.hasRoomForPictures() === false
      ? withoutPictures(message)
      : illustrate(message, painter, logger);
  }

  return {
    definitions: parts.commands.map((command) => definitionOf(command, content, languages)),
    locales: languages.locales,
    wordsFor: ({ locale }) => languages.of(locale),
    workOf(request: Request): Work {
      if (request.kind === 'autocomplete') return 'autocomplete';
      return request.kind === 'command' && commands.get(request.name)?.isDownload?.(request)
        ? 'download'
        : 'move';
    },
    async handle(request: Request, delivery?: Delivery): Promise<Reply> {
      const reply = await play(
        request,
        delivery ? { ...shared, canAnswer: () => delivery.canAnswer() } : shared,
      );
      if (reply.kind === 'choices') return reply;
      // Autocomplete has no way to say what went wrong.
      if (request.kind === 'autocomplete') return { kind: 'choices', choices: [], outcome: reply.outcome };
      if (reply.message.picturesFollow) painter.warm();
      for (const part of [reply, ...(reply.followUps ?? [])]) {
        if (part.message.illustrations) part.message = await drawn(part.message, delivery);
      }
      return reply;
    },
  };
}
