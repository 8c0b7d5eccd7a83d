import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord-api-types/v10';
import type { Content } from '../game/content.js';
import type { Game } from '../play/game.js';
import type { Definition, Reply } from './reply.js';
import type { AutocompleteRequest, CommandRequest } from './request.js';

/** A slash command. Its handlers return a reply, and never send one. */
export interface Command {
  name: string;
  description: string;
  options?(content: Content): APIApplicationCommandOption[];
  run(request: CommandRequest, game: Game): Reply | Promise<Reply>;
  complete?(request: AutocompleteRequest, game: Game): Promise<Reply>;
}

export function definitionOf({ name, description, options }: Command, content: Content): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options: options?.(content) ?? [],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

/** An option with fixed choices, each of which is its own value. */
export function choiceOption(
  name: string,
  description: string,
  choices: readonly string[],
  required = false,
): APIApplicationCommandOption {
  return {
    type: ApplicationCommandOptionType.String,
    name,
    description,
    required,
    choices: choices.map((choice) => ({ name: choice, value: choice })),
  };
}

/** A client with an out-of-date list of commands sent something that is not offered. */
export class UnknownChoiceError extends Error {
  override name = 'UnknownChoiceError';
}

export function chosen<T extends string>(value: string | null | undefined, choices: readonly T[]): T {
  const choice = choices.find((offered) => offered === value);
  if (choice === undefined) throw new UnknownChoiceError();
  return choice;
}
