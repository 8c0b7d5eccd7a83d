import { expect, onTestFinished, test } from 'vitest';
import { playAdventure } from '../../src/play/adventure.js';
import { createGame } from '../../src/play/game.js';
import { RepeatError } from '../../src/play/transact.js';
import { testContent } from '../support/game.js';
import { Stage } from '../support/stage.js';

test('a press that counted is not called outdated when its event comes again after later moves', async () => {
  const stage = new Stage(testContent());
  await stage.open();
  onTestFinished(() => stage.close());
  const game = createGame({ content: stage.content, keyv: stage.store.keyv }, []);
  const visit = (id: string) => ({ id, user: { id: '7', accountName: 'Ada' }, guildId: null });
  const { turn } = (await playAdventure(game, visit('1'), { type: 'look' })).scene.save;
  const pressLair = (id: string) =>
    playAdventure(game, visit(id), { type: 'enter', adventure: 'lair' }, turn);
  await pressLair('2');
  await playAdventure(game, visit('3'), { type: 'attack' });

  await expect(pressLair('2')).rejects.toThrow(RepeatError);
  expect((await pressLair('4')).scene.outdated).toBe(true);
});
