import { wholeLog } from '../src/play/log.js';
import type { Command } from '../src/router/command.js';
import { privately } from '../src/router/replies.js';
import { logMessage } from '../src/views/log.js';

export const log: Command = {
  name: 'log',
  description: 'Read your story so far, and download all of it',
  run: async (request, game) => privately(logMessage(request.user.id, await wholeLog(game, request), 0)),
};
