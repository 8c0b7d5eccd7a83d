import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SaveCopies } from '../../src/store/save-copies.js';
import { Transaction } from '../../src/store/transaction.js';
import { useStage } from '../support/stage.js';

const stage = useStage();

function partsOf(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

test('a copy is what parsing would give, and shares no part with the save or within itself', () => {
  const { fields } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.integer(),
      fc.string(),
      fc.constant(null),
      tie('list'),
      tie('fields'),
    ),
    list: fc.array(tie('value'), { maxLength: 4 }),
    fields: fc.dictionary(fc.string(), fc.option(tie('value'), { nil: undefined }), { maxKeys: 4 }),
  }));
  const property = fc.property(fields, (part) => {
    const save = { part, again: part };
    const json = JSON.stringify(save);
    const copies = new SaveCopies();
    copies.keep('save:1', json, save);
    const copy = copies.take('save:1', json);
    expect(JSON.stringify(copy)).toBe(json);
    expect(partsOf(copy).flatMap(Object.values)).not.toContain(undefined);
    const parts = [...new Set(partsOf(save)), ...partsOf(copy)];
    expect(new Set(parts).size).toBe(parts.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a copy is given once, only for the text that it was written as, and only of a save', () => {
  const copies = new SaveCopies();
  for (const key of ['save:1', 'log:1:0']) copies.keep(key, '{"hp":1}', { hp: 1 });
  expect(copies.take('log:1:0', '{"hp":1}')).toBeUndefined();
  expect(copies.take('save:1', '{"hp":2}')).toBeUndefined();
  expect(copies.take('save:1', '{"hp":1}')).toEqual({ hp: 1 });
  expect(copies.take('save:1', '{"hp":1}')).toBeUndefined();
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
  copies.keep('save:1', '{"hp":1}', { hp: 1 });
  await new Transaction(stage.store.keyv, copies).remove(['save:1']);
  expect(copies.take('save:1', '{"hp":1}')).toBeUndefined();
});
