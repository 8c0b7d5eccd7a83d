import { expect, test } from 'vitest';
import { decodePress, encodePress, topic } from '../../src/views/button-ids.js';

test.each([[[]], [['1']], [['1', '22']]])('an id for the users %j reads as it was written', (users) => {
  const press = { users, turn: 'k3x9', verb: 'iceBolt', number: 2 };
  expect(decodePress(encodePress(topic('spell', ['iceBolt']), press))).toEqual({ topic: 'spell', ...press });
});

test.each([
  ['spell', 'ice-bolt'],
  ['spell', 'bolt2'],
  ['spell', 'bolt:2'],
  ['spellBook', 'bolt'],
])('the topic %s with the verb %s is refused, since no press of it could be read', (name, verb) => {
  expect(() => topic(name, ['heal', verb])).toThrow(`can't hold "${name}"`);
});
