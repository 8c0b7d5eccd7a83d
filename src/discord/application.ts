import { DiscordAPIError, REST } from '@discordjs/rest';
import { type APIApplication, ApplicationIntegrationType, Routes } from 'discord-api-types/v10';
import { OwnerError } from '../base/owner-error.js';

export const WRONG_TOKEN =
  'Discord does not accept DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications ' +
  '(your application, Bot, Reset Token), and put it in .env or run `crittercrawl setup`.';

export interface Application {
  id: string;
  name: string;
  /** While this is set, Discord sends interactions there and none to the bot. */
  endpointUrl: string | null;
  /** Whether it can be added to servers, to people's accounts, or both. */
  installTypes: ApplicationIntegrationType[];
}

/** Whose token this is. Throws an `OwnerError` if it is wrong or Discord can't be reached. */
export async function fetchApplication(token: string, apiUrl: string): Promise<Application> {
  // Anything else could not even be sent in a header.
  if (!/^[!-~]+$/.test(token)) throw new OwnerError(WRONG_TOKEN);
  const rest = new REST({
    api: apiUrl,
    timeout: 8000,
    retries: 1,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  });
  let application: Partial<APIApplication> | null;
  try {
    application = (await rest.setToken(token).get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    throw explainFailure(error, apiUrl);
  }
  if (!application?.id || !application.name) {
    throw new OwnerError(`What answers at ${new URL(apiUrl).host} is not Discord. Check DISCORD_API_URL.`);
  }
  const installTypes = Object.keys(application.integration_types_config ?? {}).map(Number);
  return {
    id: application.id,
    name: application.name,
    endpointUrl: application.interactions_endpoint_url ?? null,
    installTypes: installTypes.length > 0 ? installTypes : [ApplicationIntegrationType.GuildInstall],
  };
}

/** Answering interactions takes no permission, so the link asks for none. */
export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}

/** Adds the game to one person's account, so that they can play in any server or DM. */
export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=applications.commands&integration_type=1`;
}

/** The portal's switches that keep commands from reaching the bot, each with what to do about it. */
export function portalWarnings({ id, endpointUrl, installTypes }: Application): string[] {
  const portal = `https://discord.com/developers/applications/${id}`;
  const warnings: string[] = [];
  if (endpointUrl) {
    warnings.push(
      'No command will reach this bot while its application has an Interactions Endpoint URL. Clear that ' +
        `field at ${portal}/information`,
    );
  }
  if (!installTypes.includes(ApplicationIntegrationType.GuildInstall)) {
    warnings.push(
      `This bot can't be added to a server. Tick Guild Install at ${portal}/installation, and restart it`,
    );
  }
  return warnings;
}

/** A call that failed while the bot was starting, in words for its owner. */
export function explainFailure(error: unknown, apiUrl: string): OwnerError {
  if (error instanceof OwnerError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new OwnerError(WRONG_TOKEN);
  const { name, message, code } = error as NodeJS.ErrnoException;
  // A connection that fails on every address has a code but no message.
  const cause = name === 'AbortError' ? 'it did not answer in time' : message || code || name;
  return new OwnerError(
    `Could not reach Discord at ${new URL(apiUrl).host} (${cause.replace(/\s+/g, ' ')}). ` +
      "Check this machine's connection and https://discordstatus.com, then try again.",
  );
}
