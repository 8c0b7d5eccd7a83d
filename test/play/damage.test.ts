import { expect, test } from 'vitest';
import { english } from '../../src/words/words.js';
import { DAY, MINUTE, moverOf, useStage } from '../support/stage.js';

const stage = useStage();
const south = { direction: 'south' };

async function duelling() {
  const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob')];
  const duel = await bob.press(await ada.command('duel', { user: bob }), 'Accept');
  return { ada, bob, duel, key: `duel:${(await stage.save(ada)).duel}` };
}

async function expectErased(user) {
  expect((await user.press(await user.command('data delete'), 'Confirm')).text).toContain('Farewell');
  expect(JSON.stringify(await stage.dump())).not.toContain(user.id);
}

test.each(['the duel', 'the rival’s save'])(
  'with %s damaged, a lapsed duel is void, and the healthy player plays on and can erase',
  async (part) => {
    const { ada, bob, key } = await duelling();
    await stage.damage(part === 'the duel' ? key : `save:${bob.id}`);
    stage.now += 11 * MINUTE;
    expect((await ada.command('hero')).text).toContain('Nobody won or lost');
    expect((await ada.command('explore', south)).text).toContain('Ada moves south.');
    expect((await stage.save(ada)).records.rating).toBe(null);
    expect((await ada.command('duel')).text).toContain('Wild ladder');
    await expectErased(ada);
  },
);

test('a press in a damaged duel says that it is void', async () => {
  const { ada, bob, duel, key } = await duelling();
  await stage.damage(key);
  expect((await moverOf(duel, ada, bob).press(duel, 'Attack')).text).toContain('Nobody wins or loses');
});

test.each(['save', 'creatures', 'duels'])(
  'with their own %s damaged, a player can erase everything, and their rival plays on',
  async (kind) => {
    const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob')];
    for (let round = 0; round < 3; round++)
      await bob.press(await ada.command('duel', { user: bob, mode: 'quick' }), 'Accept');
    await ada.command('duel', { mode: 'quick' });
    await bob.press(await ada.command('duel', { user: bob }), 'Accept');
    await stage.damage(`${kind}:${ada.id}`);
    await expectErased(ada);
    expect((await bob.command('duel')).text).toContain('Wild ladder');
    expect((await ada.command('start')).text).toContain('Welcome');
  },
);

test('an erasure that loses a race with the duel’s last move is tried again', async () => {
  const { ada, bob, key } = await duelling();
  const question = await ada.command('data delete');
  // Another process ends the duel after the save has been read, and before the duel's record is.
  stage.beforeRead = async (keys) => {
    if (!keys.includes(key)) return;
    stage.beforeRead = null;
    const [{ revision }] = await stage.store.keyv.getMany([key]);
    await stage.store.keyv.setMany([{ key, value: { revision, json: null } }]);
    for (const user of [ada, bob]) await stage.edit(user, (save) => Object.assign(save, { duel: null }));
  };
  expect((await ada.press(question, 'Confirm')).text).toContain('Farewell');
  expect(JSON.stringify(await stage.dump())).not.toContain(ada.id);
});

test('a rival who erases their data in mid-duel is reported to the winner', async () => {
  const { ada, bob } = await duelling();
  await expectErased(ada);
  expect((await bob.command('hero')).text).toContain('has left the game in the middle of your duel');
});

test('after a daily finished with the clock a year ahead, the player and the board both recover', async () => {
  const server = stage.discord.server();
  const ada = await stage.player('Ada', 'Bowlbasore', server);
  const finish = async () => {
    await ada.command('daily');
    await ada.press(await ada.command('quit'), 'Confirm');
  };
  stage.now += 365 * DAY;
  await finish();
  stage.now -= 365 * DAY;
  expect((await ada.command('top', { board: 'daily' })).text).toContain('Nobody is on this board');
  await finish();
  expect((await ada.command('top', { board: 'daily' })).text).toContain('1. **Ada**');
});

test.each(['log.tail', 'maze.hero', 'maze.floor', 'stories.maze', 'stories.lair', 'stories.daily'])(
  'a save without its %s counts as damaged, is left as it is, and can be erased',
  async (path) => {
    const ada = await stage.player('Ada');
    const [part, inner] = path.split('.');
    const key = `save:${ada.id}`;
    const [{ revision, json }] = await stage.store.keyv.getMany([key]);
    const stored = JSON.parse(json);
    delete stored.data[part][inner];
    await stage.store.keyv.setMany([{ key, value: { revision, json: JSON.stringify(stored) } }]);

    expect((await ada.command('explore', south)).text).toContain(english('failure.damaged'));
    expect(stage.logger.errors.splice(0)).toMatchObject([{ err: { reason: 'damaged' } }]);
    expect((await stage.store.keyv.getMany([key]))[0].json).toBe(JSON.stringify(stored));
    await expectErased(ada);
  },
);
