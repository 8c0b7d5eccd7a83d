import type { Command } from '../src/bot/command.js';
import { privately } from '../src/bot/replies.js';
import { wholeLog } from '../src/play/log.js';
import { logMessage } from '../src/views/log.js';

export const log: Command = {
  name: 'log',
  description: 'Read your story so far, and download all of it',
  run: async (request, game) => privately(logMessage(request.user.id, await wholeLog(game, request), 0)),
};
