import { expect, test } from 'vitest';
import { ROOMS, visit } from '../../../src/game/maze/map.js';
import { sniff } from '../../../src/game/maze/sniff.js';
import { content, runOn } from './support.js';

const { floor } = runOn(`n n m n m
                         n m n m s
                         m n f n m
                         n n n n n
                         n n n n n`);

test('sniff: counts the monsters next door, but not across a corner or round the edge', () => {
  expect(sniff(floor, content.rules).monsters).toBe(3);
  expect(sniff({ ...floor, position: 14 }, content.rules).monsters).toBe(0);
});

test('sniff: a visited room no longer counts', () => {
  const back = visit(visit(floor, 8).floor, floor.position).floor;
  expect(sniff(back, content.rules).monsters).toBe(2);
});

test('sniff: tells whether the finish is within two steps', () => {
  const near = ROOMS.map((position) => (sniff({ ...floor, position }, content.rules).finishNear ? '#' : '.'));
  expect(near.join('').match(/.{5}/g)).toEqual(['..#..', '.###.', '#####', '.###.', '..#..']);
});
