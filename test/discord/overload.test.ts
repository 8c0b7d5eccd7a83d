import { expect, test } from 'vitest';
import { MOST_ANSWERS, MOST_REFUSALS, Outbox } from '../../src/discord/outbox.js';
import { BUSY } from '../../src/router/replies.js';
import { TROUBLES } from '../../src/views/troubles.js';
import { playing, reply, until } from './scripted-bot.js';

test('while answers can’t get out, new requests are turned away unplayed, and later ones are played', async () => {
  const { discord, ada, bot, requests, idle } = await playing();
  requests.length = 0;
  discord.faults.decide = () => ({ answer: 429, retryAfterMs: 500 });
  const waiting = Array.from({ length: MOST_ANSWERS }, () => ada.command('hero'));
  await until(() => expect(requests).toHaveLength(MOST_ANSWERS));

  const excess = ada.command('hero');
  await until(() => expect(bot.status.inFlight).toBe(MOST_ANSWERS + 1));
  discord.faults.decide = null;
  expect(await excess).toMatchObject({ ephemeral: true, text: expect.stringContaining(TROUBLES.busy) });
  for (const answer of await Promise.all(waiting)) expect(answer.text).toContain('Room');
  expect(requests).toHaveLength(MOST_ANSWERS);

  await idle();
  expect((await ada.command('hero')).text).toContain('Room');
});

test('past their bound "busy" notes are dropped, and the answer to a saved move never is', async () => {
  const outbox = new Outbox();
  let open: (delivered: boolean) => void;
  const gate = new Promise<boolean>((resolve) => {
    open = resolve;
  });
  const notes = Array.from({ length: MOST_REFUSALS }, () => outbox.send(BUSY, () => gate));
  expect(outbox.isFull).toBe(false);
  expect(await outbox.send(BUSY, async () => true)).toBe(false);

  const answers = Array.from({ length: MOST_ANSWERS + 1 }, () =>
    outbox.send(reply('update', 'Room'), () => gate),
  );
  expect(outbox.isFull).toBe(true);
  open(true);
  expect(await Promise.all([...notes, ...answers])).not.toContain(false);
  expect(outbox.isFull).toBe(false);
  expect(await outbox.send(BUSY, async () => true)).toBe(true);
});
