import { expect, test } from 'vitest';
import { newCreature } from '../../src/game/creatures/creature.js';
import { ECKANZ, SLACKING } from '../support/game.js';
import { DAY, logOf, MINUTE, offered, useStage } from '../support/stage.js';
import { erase, keysNaming } from './server/support.js';

const stage = useStage();

/** Ada has a Bowlbasore and some Eckanz, and Bob only a Peekashoe. Each has put one up. */
async function offers(resting = [ECKANZ]) {
  const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob', 'Peekashoe')];
  await stage.write(`creatures:${ada.id}`, () => ({
    resting: resting.map((species, index) => ({ ...newCreature(species), id: index + 2 })),
    eggs: { plain: 0, lucky: 0 },
    lastId: resting.length + 1,
  }));
  const opened = await ada.command('trade', { user: bob });
  const both = await bob.choose(await ada.choose(opened, /^Eckanz/), /^Peekashoe/);
  return { ada, bob, opened, both };
}

async function speciesOf(user) {
  const { creature } = await stage.save(user);
  return [creature, ...((await stage.read(`creatures:${user.id}`))?.resting ?? [])].map(
    ({ species }) => species,
  );
}

test('both confirm the same pair, and one commit moves both creatures, once', async () => {
  const { ada, bob, opened, both } = await offers();
  expect([opened.pinged, opened.message.labels]).toEqual([[bob.id], ['Cancel']]);
  const half = await ada.press(both, 'Confirm');
  expect([half.calls.length, await speciesOf(bob)]).toEqual([1, ['Peekashoe']]);
  const ends = await Promise.all([
    bob.press(half, 'Confirm', { copies: 2 }),
    bob.press(half, 'Confirm'),
    ada.press(half, 'Confirm'),
  ]);
  expect(ends[0].text).toMatch(/\*\*Ada\*\* gets \*\*Peekashoe\*\*[\s\S]*\*\*Bob\*\* gets \*\*Eckanz\*\*/);
  expect([await speciesOf(ada), await speciesOf(bob)]).toEqual([['Bowlbasore', 'Peekashoe'], ['Eckanz']]);
  expect((await logOf(bob)).filter((line) => line.includes('trades'))).toEqual([
    'Bob trades Peekashoe to Ada for Eckanz.',
  ]);
});

test('any change clears both confirmations, and a swap at the last moment catches nobody', async () => {
  const { ada, bob, both } = await offers();
  const half = await bob.press(both, 'Confirm');
  const swapped = await ada.choose(half, /^Bowlbasore/);
  expect([half.text.includes('Confirmed'), swapped.text.includes('Confirmed')]).toEqual([true, false]);
  const again = await ada.press(swapped, 'Confirm');
  expect((await bob.press(again, 'Confirm')).text).toContain('has just changed');
  stage.now += MINUTE;
  expect((await bob.press(half, 'Confirm')).text).toContain('has just changed');
  expect((await bob.press(again, 'Confirm')).text).toContain('Traded!');
});

test.each([
  [
    'released',
    'no longer has that Eckanz',
    async (ada) => {
      const card = await ada.command('creatures', { creature: 'Eckanz' });
      await ada.press(await ada.press(card, 'Release'), 'Confirm');
    },
  ],
  ['sent into a duel', 'is in a duel', (_, bob) => bob.command('duel')],
  [
    'swapped for another starter',
    'no longer has that Peekashoe',
    (_, bob) => bob.command('start', { starter: 'Bowlbasore' }),
  ],
  [
    'traded away',
    'no longer has that Peekashoe',
    async (_, bob) => {
      const cy = await stage.player('Cy');
      const pair = await cy.choose(
        await bob.choose(await bob.command('trade', { user: cy }), /^Peek/),
        /^Bowl/,
      );
      await cy.press(await bob.press(pair, 'Confirm'), 'Confirm');
    },
  ],
  ['left for a day', 'has lapsed', () => (stage.now += DAY)],
  [
    'erased, and its owner has come back',
    'has left the game',
    async (_, bob) => {
      await erase(bob);
      expect(await keysNaming(stage, bob)).toEqual([]);
      stage.now += MINUTE;
      await bob.command('start', { starter: 'Peekashoe' });
    },
  ],
])('a creature that has been %s is not traded, and the answer says why', async (_, reason, meanwhile) => {
  const { ada, bob, both } = await offers();
  const half = await ada.press(both, 'Confirm');
  await meanwhile(ada, bob);
  const before = [await speciesOf(ada), await speciesOf(bob)];
  const answer = await bob.press(half, 'Confirm');
  expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(reason)]);
  expect([await speciesOf(ada), await speciesOf(bob)]).toEqual(before);
});

test('only its two can press, each on their own menu, and either can call it off', async () => {
  const { ada, bob, both } = await offers();
  expect((await (await stage.player('Cy')).press(both, 'Confirm')).text).toContain('between two others');
  expect((await bob.choose(both, /^Bowlbasore/)).text).toContain('the other side’s');
  expect((await bob.press(both, 'Cancel')).text).toContain('The trade is off');
  await ada.press(both, 'Confirm');
  expect((await bob.press(both, 'Confirm')).text).toContain('The trade is off');
});

test('a large collection has pages', async () => {
  const { ada, both } = await offers([...Array(30).fill(ECKANZ), SLACKING]);
  expect(offered(both).join()).not.toContain('Slacking');
  expect((await ada.choose(await ada.choose(both, 'Go to page 2 of 2'), /^Slacking/)).text).toContain(
    'offers **Slacking**',
  );
});

test('a trade needs a partner who has a hero and wants one, and an audience, and pings once', async () => {
  const { ada, bob } = await offers();
  const trade = async (user, from = ada) => (await from.command('trade', { user })).text;
  expect((await ada.command('trade', { user: bob })).pinged).toEqual([]);
  expect(await trade(ada)).toContain('takes someone else');
  expect(await trade(stage.discord.user('Stranger'))).toContain('no creatures yet');
  expect((await ada.in(stage.discord.dm()).command('trade', { user: bob })).ephemeral).toBe(true);
  await bob.command('settings', { challenges: false });
  expect(await trade(bob)).toContain('has turned off challenges and trades');
});
