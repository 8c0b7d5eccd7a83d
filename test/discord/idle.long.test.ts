import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { playing } from './scripted-bot.js';

// Longer than the minute after which the loopback closes an idle connection.
test('a press after 70 idle seconds opens no connection', { timeout: 120_000 }, async () => {
  const { discord, ada, room } = await playing({}, { keepAliveHint: false });
  const { connections } = discord;
  await sleep(70_000);
  expect((await ada.press(room, 'Attack')).calls).toHaveLength(1);
  expect(discord.connections).toBe(connections);
  expect(discord.invalidRequests).toBe(0);
});
