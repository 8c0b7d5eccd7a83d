import { expect, test } from 'vitest';
import { NO_STORY } from '../../src/saves/story.js';
import { SaveCopies } from '../../src/store/save-copies.js';
import { Transaction } from '../../src/store/transaction.js';
import { useStage } from '../support/stage.js';

const stage = useStage();

async function newSave() {
  return stage.save(await stage.player('Ada'));
}

test('what an action may change in a copy leaves the save that it was made from as it was', async () => {
  const save = await newSave();
  Object.assign(save.log, { fromALaterRelease: true });
  const json = JSON.stringify(save);
  const copies = new SaveCopies();
  copies.keep('save:1', json, save);
  const copy = copies.take('save:1', json);
  expect(JSON.stringify(copy)).toBe(json);
  copy.turn = 'next';
  copy.records.slain++;
  copy.stories.maze = NO_STORY;
  copy.log.pages++;
  copy.log.tail.push([0, 'quit', 'Ada']);
  expect(JSON.stringify(save)).toBe(json);
  // Tests freeze the shared parts, so an action that changes one fails.
  expect(() => copy.maze.hero.hp--).toThrow('read only');
  expect(() => copy.stories.lair.events.push(['quit', 'Ada'])).toThrow('not extensible');
});

test('a copy is given once, only for the text that it was written as, and only of a save', async () => {
  const save = await newSave();
  const copies = new SaveCopies();
  for (const key of ['save:1', 'log:1:0']) copies.keep(key, 'written', save);
  expect(copies.take('log:1:0', 'written')).toBeUndefined();
  expect(copies.take('save:1', 'rewritten')).toBeUndefined();
  expect(copies.take('save:1', 'written')).toEqual(save);
  expect(copies.take('save:1', 'written')).toBeUndefined();
});

test('the next move starts from the store after a commit that failed, and after another writer', async () => {
  const ada = await stage.player('Ada');
  await ada.command('lair');
  stage.aroundCommit = () => Promise.reject(new Error('The disk is gone'));
  await ada.command('heal');
  stage.aroundCommit = null;
  expect(stage.logger.errors.splice(0)).toHaveLength(1);
  expect((await ada.command('heal')).text).toContain('**Ada** 125 HP');

  await stage.edit(ada, (save) => {
    save.name = 'Bea';
  });
  expect((await ada.command('hero')).text).toContain('**Bea** 125 HP');
});

test('a save that is removed leaves no copy', async () => {
  const copies = new SaveCopies();
  copies.keep('save:1', 'written', await newSave());
  await new Transaction(stage.store.keyv, copies).remove(['save:1']);
  expect(copies.take('save:1', 'written')).toBeUndefined();
});
