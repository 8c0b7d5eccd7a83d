import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, RateLimitError, type REST, type RouteLike } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import type { Keyv } from 'keyv';
import type { Logger } from '../base/logger.js';
import type { Definition } from '../router/reply.js';
import { ConflictError } from '../store/errors.js';
import type { Row } from '../store/row.js';
import { codeOf } from './failures.js';
import { readNote } from './notes.js';

export interface Registration {
  rest: REST;
  applicationId: string;
  guildId: string | null;
  definitions: Definition[];
  keyv: Keyv<Row>;
  logger: Logger;
}

/** What Discord adds to a definition by itself. */
const ASSIGNED = new Set([
  'id',
  'application_id',
  'guild_id',
  'version',
  'dm_permission',
  'default_permission',
]);

/**
 * Makes the commands on Discord match the definitions, in one scope only: a command in two shows twice
 * in the picker. Overwriting is idempotent, so any number of processes may do this at once.
 */
export async function registerCommands(registration: Registration): Promise<'done' | 'not-in-server'> {
  const { rest, applicationId, guildId, definitions, logger } = registration;
  const everywhere = Routes.applicationCommands(applicationId);
  const route = guildId ? Routes.applicationGuildCommands(applicationId, guildId) : everywhere;
  try {
    const commands = definitions.map((definition) => forScope(definition, guildId));
    if (await overwrite(rest, route, commands)) {
      logger.info(
        {},
        `Registered ${commands.length} commands ${guildId ? `in server ${guildId}` : 'everywhere'}`,
      );
    }
    if (guildId && (await overwrite(rest, everywhere, []))) {
      logger.info({}, 'Removed the commands from everywhere else, because DISCORD_GUILD_ID is set');
    }
  } catch (err) {
    if (guildId && isNotInServer(err)) return 'not-in-server';
    const spent = codeOf(err) === RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached;
    if (!spent && !(err instanceof RateLimitError)) throw err;
    logger.warn({ err }, 'Discord takes no more changes to commands for now. Restart later to update them');
    return 'done';
  }
  await leaveFormerServer(registration);
  return 'done';
}

function forScope(
  { contexts, integration_types, ...definition }: Definition,
  guildId: string | null,
): Definition {
  const command = { type: ApplicationCommandType.ChatInput, ...definition } as const;
  if (guildId) return command;
  return {
    ...command,
    contexts: contexts ?? [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: integration_types ?? [ApplicationIntegrationType.GuildInstall],
  };
}

/** Resolves to whether anything had to change. */
async function overwrite(rest: REST, route: RouteLike, commands: Definition[]): Promise<boolean> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
  const byName = (list: { name: string }[]): unknown =>
    new Map(list.map((each) => [each.name, essence(each)]));
  if (isDeepStrictEqual(byName(registered), byName(commands))) return false;
  await rest.put(route, { body: commands });
  return true;
}

/** Without what Discord adds, and without what means the same as being absent. */
function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const isBlank = (field: unknown): boolean =>
    field === undefined || field === null || field === false || (Array.isArray(field) && field.length === 0);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, field]) => !ASSIGNED.has(key) && !isBlank(field))
      .map(([key, field]) => [key, essence(field)]),
  );
}

/** Discord can't list the servers that hold commands of their own, so the latest one is noted. */
async function leaveFormerServer({
  rest,
  applicationId,
  guildId,
  keyv,
  logger,
}: Registration): Promise<void> {
  try {
    const note = await readNote<{ guildId: string }>(keyv, `commands:${applicationId}`);
    const former = note.value?.guildId ?? null;
    if (former === guildId) return;
    if (former) {
      await overwrite(rest, Routes.applicationGuildCommands(applicationId, former), []).catch(
        (error: unknown) => {
          if (!isNotInServer(error)) throw error;
        },
      );
    }
    await note.replace(guildId ? { guildId } : null);
  } catch (err) {
    // A conflict is another process doing the same.
    if (err instanceof ConflictError) return;
    logger.warn({ err }, 'Could not check for commands left in an earlier DISCORD_GUILD_ID');
  }
}

function isNotInServer(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    (error.status === 403 || error.code === RESTJSONErrorCodes.UnknownGuild)
  );
}
