import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { type Command, choiceOption, chosen } from '../src/router/command.js';
import { startDuel } from '../src/router/handlers/duel.js';
import { refuse } from '../src/router/replies.js';

const MODES = ['live', 'quick'] as const;
const LEVELS = ['matched', 'real'] as const;

export const duel: Command = {
  name: 'duel',
  description: 'Challenge someone to a creature duel, or climb the wild ladder',
  options: () => [
    {
      type: ApplicationCommandOptionType.User,
      name: 'user',
      description: 'Whom to challenge. Leave it out to meet a wild creature',
    },
    choiceOption('mode', 'live (the default) takes turns; quick is settled at once', MODES),
    choiceOption('levels', 'matched (the default) is fair and rated; real holds nothing back', LEVELS),
  ],
  run(request, game) {
    const { user: rivalId = null, mode = 'live', levels = 'matched' } = request.options;
    if (rivalId !== null) {
      if (request.guildId === null) return refuse({ type: 'duel-in-dm' });
      if (rivalId === request.user.id) return refuse({ type: 'duel-oneself' });
      if (request.users[rivalId]?.bot) return refuse({ type: 'duel-bot' });
    }
    return startDuel(request, game, rivalId, { mode: chosen(mode, MODES), levels: chosen(levels, LEVELS) });
  },
};
