import { z } from 'zod';
import { type ApiParts, type Endpoint, readCall, viewing } from './api.js';
import { SERVER_CHANNELS } from './channels.js';
import { validated } from './guards.js';
import { GUILD_ID, PLAYERS, ROLES } from './members.js';
import { memberCommands, offeredCommands } from './offered.js';
import type { WorldView } from './protocol.js';
import { Refusal } from './refusal.js';

const STEP_MS = { hour: 3_600_000, day: 86_400_000 };

const advancing = z.strictObject({ by: z.enum(['hour', 'day']) });

/** The calls behind the playground's own controls, by method and path. */
export function worldApi({ router, world, locales }: ApiParts): Record<string, Endpoint> {
  const choosing = z.strictObject({
    player: z.string(),
    of: z.enum(['player', 'server']),
    locale: z.enum(locales),
  });
  const languages = locales.map((locale) => ({
    locale,
    label: new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale,
  }));

  async function view(input: unknown): Promise<WorldView> {
    const { player, channel } = readCall(viewing, input, world);
    const locale = world.localeOf(player.id, locales);
    return {
      members: world.members,
      full: world.state.playerCount === PLAYERS.length,
      channels: SERVER_CHANNELS,
      roles: ROLES,
      memberCommands: memberCommands(offeredCommands(router.definitions, player, channel), locale),
      languages,
      locale,
      guildLocale: world.localeOf(GUILD_ID, locales),
      now: world.now(),
    };
  }

  async function addPlayer(): Promise<object> {
    const { playerCount } = world.state;
    const player = PLAYERS[playerCount];
    if (!player) throw new Refusal(409, `The playground has room for ${PLAYERS.length} players.`);
    world.change({ playerCount: playerCount + 1 });
    return player;
  }

  async function setLanguage(input: unknown): Promise<object> {
    const { player, of, locale } = readCall(choosing, input, world);
    world.change({ locales: { ...world.state.locales, [of === 'server' ? GUILD_ID : player.id]: locale } });
    return {};
  }

  async function advanceClock(input: unknown): Promise<object> {
    world.change({ clockOffsetMs: world.state.clockOffsetMs + STEP_MS[validated(advancing, input).by] });
    return { now: world.now() };
  }

  return {
    'GET /api/members': async () => world.members,
    'GET /api/world': view,
    'POST /api/members': addPlayer,
    'POST /api/language': setLanguage,
    'POST /api/clock': advanceClock,
  };
}
