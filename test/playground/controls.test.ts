import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GUILD_ID, PLAYERS } from '../../src/playground/members.js';
import {
  call,
  command,
  control,
  get,
  lastRequest,
  one,
  options,
  posts,
  restart,
  servePlayground,
  suggested,
  three,
  two,
  world,
} from './served.js';

servePlayground();

describe('the controls', () => {
  test('add players up to eight, who stay through a restart', async () => {
    expect((await get('members')).map(({ id, name }) => `${id} ${name}`)).toEqual([
      '100000000000000001 Player One',
      '100000000000000002 Player Two',
      '100000000000000003 Crittercrawl',
    ]);
    expect((await command(three, '/start')).status).toBe(400);
    for (let count = 0; count < 6; count++) await control('members');
    expect(await control('members')).toEqual({
      status: 409,
      error: 'The playground has room for 8 players.',
    });

    await restart();
    expect(new Set((await get('members')).map(({ id }) => id)).size).toBe(9);
    await command(three, '/duel @eight');
    expect(lastRequest()).toMatchObject({ user: three, permissions: 0n, options: { user: PLAYERS[7].id } });
  });

  test("offer a manager's command only to the manager in the server, and let anyone try it", async () => {
    expect(await suggested(one, '/man')).toHaveLength(2);
    expect(await suggested(one, '/man', 'dm')).toEqual([]);
    expect(await suggested(two, '/man')).toEqual([]);
    await command(two, '/manage hide 7');
    expect(lastRequest()).toMatchObject({ name: 'manage', subcommand: 'hide', permissions: 0n });
  });

  test.each([
    ['general', { guildId: GUILD_ID, guildLocale: 'en-GB', permissions: 32n, install: 'server' }, 1],
    ['dm', { guildId: null, guildLocale: null, permissions: 0n, install: 'server' }, 0],
    ['group', { guildId: null, guildLocale: null, permissions: 0n, install: 'user' }, 1],
  ])('tell the router of a command and a press in %s', async (channel, origin, seenByTwo) => {
    const { post } = await call('command', one, { text: '/gallery', channel });
    await call('press', one, { postId: post.id, customId: 'One' });
    expect(options.router.requests).toMatchObject([origin, origin]);
    expect(lastRequest().channelId).not.toBe(GUILD_ID);
    expect(await posts(one)).toEqual([]);
    expect(await posts(two, channel)).toHaveLength(seenByTwo);
  });

  test("set each player's language and the server's, for as long as it is offered", async () => {
    const locales = async (player) => {
      await command(player, '/start');
      return [lastRequest().locale, lastRequest().guildLocale];
    };
    await call('language', two, { of: 'player', locale: 'es-ES' });
    expect([await locales(one), await locales(two)]).toEqual([
      ['en-GB', 'en-GB'],
      ['es-ES', 'en-GB'],
    ]);
    expect(await suggested(two, '/bre')).toEqual(['/brew [potion] Prepara algo.']);
    expect(await suggested(two, '/brew ')).toEqual(['Rubí potion: La poción.', 'Red potion: La poción.']);

    await call('language', two, { of: 'server', locale: 'es-ES' });
    expect((await call('language', two, { of: 'server', locale: 'fr' })).status).toBe(400);
    await restart();
    expect(await locales(one)).toEqual(['en-GB', 'es-ES']);
    options.locales = ['en-GB'];
    await restart();
    expect(await locales(two)).toEqual(['en-GB', 'en-GB']);
  });

  test('move the clock on, for posts too, and through a restart', async () => {
    await control('clock', { by: 'day' });
    await control('clock', { by: 'hour' });
    expect((await control('clock', { by: 'year' })).status).toBe(400);
    await restart();
    const hoursAhead = (time) => Math.round((time - Date.now()) / 3_600_000);
    expect(hoursAhead((await world(one)).now)).toBe(25);
    expect(hoursAhead((await command(one, '/start')).post.sentAt)).toBe(25);
  });

  test('are reset, with a warning, if their file is damaged', async () => {
    writeFileSync(join(options.channelFolder, 'world.json'), '{"playerCount":99}');
    await restart();
    expect(await get('members')).toHaveLength(3);
    expect(options.logger.warn).toHaveBeenCalledOnce();
  });

  test('run an entry of the menu on a member, and nothing else by that way', async () => {
    await call('member-command', one, { name: 'Poke', member: two.id });
    expect((await call('member-command', one, { name: 'duel', member: two.id })).status).toBe(422);
    expect((await call('member-command', one, { name: 'Poke', member: three.id })).status).toBe(422);
    expect(options.router.requests).toMatchObject([
      {
        kind: 'command',
        name: 'Poke',
        subcommand: null,
        options: { user: two.id },
        users: { [two.id]: two },
      },
    ]);
  });
});
