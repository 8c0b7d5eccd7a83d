import { expect, test } from 'vitest';
import { beginRaid, type Raid, stepRaid } from '../../../src/game/lair/raid.js';
import { bestLine, replayRaid } from '../../../src/game/lair/replay.js';
import { allowed, testContent } from '../../support/game.js';

const content = testContent();
const PAR = `${'h'.repeat(4)}${'a'.repeat(11)}`;

function byHand(line: string, start: Raid = beginRaid(content).state) {
  let state = start;
  const { events } = beginRaid(content);
  for (const letter of line) {
    const step = allowed(stepRaid(state, { type: letter === 'h' ? 'heal' : 'attack' }));
    state = step.state;
    events.push(...step.events);
  }
  return { state, events };
}

test('a replay is the same raid, event for event', () => {
  const won = byHand(PAR);
  expect(won.state).toMatchObject({ ending: 'won', line: PAR });
  expect(replayRaid(won.state.line, content)).toEqual(won);
});

test('there is no replay without a line, or once the lair has outgrown it', () => {
  const refused = { refusal: { type: 'no-winning-line' } };
  expect(replayRaid(undefined, content)).toEqual(refused);
  expect(replayRaid(PAR, { ...content, hero: { ...content.hero, hp: 50 } })).toEqual(refused);
});

test('the shorter winning line is kept', () => {
  expect(bestLine(PAR, byHand(`h${PAR}`).state, content)).toBe(PAR);
  expect(bestLine(`h${PAR}`, byHand(PAR).state, content)).toBe(PAR);
  expect(bestLine('aaa', byHand(`h${PAR}`).state, content)).toBe(`h${PAR}`);
});

test('a raid of over 200 turns, or one begun before lines were kept, is won and leaves no line', () => {
  const { line: _, ...old } = beginRaid(content).state;
  for (const { state } of [byHand('h'.repeat(190) + PAR), byHand(PAR, old)]) {
    expect(state.ending).toBe('won');
    expect(bestLine(undefined, state, content)).toBeUndefined();
  }
});
