import { commands } from '../../commands/index.js';
import type { Logger } from '../base/logger.js';
import type { Painter } from '../pictures/picture.js';
import { freshSeed } from '../play/chance.js';
import type { Game } from '../play/game.js';
import { Locks } from '../play/locks.js';
import { RepeatError } from '../play/transact.js';
import { withoutPictures } from '../views/message.js';
import { TROUBLES } from '../views/troubles.js';
import { Admission } from './admission.js';
import { definitionOf } from './command.js';
import { failureReply } from './failure.js';
import { adventure } from './handlers/adventure.js';
import { illustrate } from './illustrate.js';
import { handlePress } from './press.js';
import { turnAway } from './replies.js';
import type { Delivery, Reply, Router, Work } from './reply.js';
import type { Request } from './request.js';

export interface RouterParts extends Pick<Game, 'content' | 'keyv'>, Partial<Pick<Game, 'clock' | 'seed'>> {
  painter: Painter;
  logger: Logger;
}

const COMMANDS = new Map(commands.map((command) => [command.name, command]));

export function createRouter({ content, keyv, painter, logger, clock, seed }: RouterParts): Router {
  const game: Game = {
    content,
    keyv,
    locks: new Locks(),
    clock: clock ?? (() => Date.now()),
    seed: seed ?? freshSeed,
  };
  const admission = new Admission();

  async function admit(request: Request, delivery?: Delivery): Promise<Reply> {
    const verdict = admission.enter(request.user.id);
    if (verdict !== 'admitted') return turnAway(TROUBLES[verdict], 'busy');
    try {
      return await dispatchOnce(request, delivery ? { ...game, canAnswer: delivery.canAnswer } : game);
    } catch (error) {
      return failureReply(error, request, logger);
    } finally {
      admission.leave(request.user.id);
    }
  }

  return {
    definitions: commands.map((command) => definitionOf(command, content)),
    locales: ['en-GB'],
    workOf(request: Request): Work {
      if (request.kind === 'autocomplete') return 'autocomplete';
      if (request.kind === 'press') return 'move';
      return request.name === 'log' || request.subcommand === 'export' ? 'download' : 'move';
    },
    async handle(request: Request, delivery?: Delivery): Promise<Reply> {
      const reply = await admit(request, delivery);
      if (reply.kind === 'choices') return reply;
      // Autocomplete has no way to say what went wrong.
      if (request.kind === 'autocomplete') return { kind: 'choices', choices: [], outcome: reply.outcome };
      if (!reply.message.illustrations) return reply;
      if (delivery?.hasRoomForPictures() === false)
        return { ...reply, message: withoutPictures(reply.message) };
      return { ...reply, message: await illustrate(reply.message, painter, logger) };
    },
  };
}

/** An interaction that has been played already is answered with where things stand, in case its first answer was lost. */
async function dispatchOnce(request: Request, game: Game): Promise<Reply> {
  try {
    return await dispatch(request, game);
  } catch (error) {
    if (!(error instanceof RepeatError) || request.kind === 'autocomplete') throw error;
    // An adventure's own button never gets here: it is out of date by then.
    if (request.kind === 'press' || request.name === 'duel') return turnAway(TROUBLES.repeated, 'stale');
    return { ...(await adventure(request, game, { type: 'look' })), outcome: 'stale' };
  }
}

function dispatch(request: Request, game: Game): Reply | Promise<Reply> {
  if (request.kind === 'press') return handlePress(request, game);
  const command = COMMANDS.get(request.name);
  const reply = request.kind === 'command' ? command?.run(request, game) : command?.complete?.(request, game);
  return reply ?? turnAway(TROUBLES.unknownCommand);
}
