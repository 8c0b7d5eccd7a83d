import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { bracketOf } from '../../src/game/cup/bracket.js';
import { settleCup } from '../../src/game/cup/rounds.js';
import { BOSS, drawBoss } from '../../src/pictures/boss.js';
import { bracketSize, drawBracket } from '../../src/pictures/bracket.js';
import type { Size } from '../../src/pictures/shapes.js';
import { act, HOUR, OPENED, rules, started } from '../game/cup/support.js';

const PHONE_WIDTH = 350;

/** The pixels, and each text with the size that it has on a phone. */
function drawn(size: Size, draw: (context: SKRSContext2D) => void) {
  const context = createCanvas(size.width, size.height).getContext('2d');
  const texts = new Map<string, number>();
  const fillText = context.fillText.bind(context);
  vi.spyOn(context, 'fillText').mockImplementation((text, x, y) => {
    texts.set(text, (Number.parseInt(context.font, 10) * PHONE_WIDTH) / size.width);
    fillText(text, x, y);
  });
  draw(context);
  const bytes = Buffer.from(context.getImageData(0, 0, size.width, size.height).data.buffer);
  const count = (colour: number) => {
    let found = 0;
    for (let at = 0; at < bytes.length; at += 4) if (bytes.readUIntBE(at, 3) === colour) found++;
    return found;
  };
  return { bytes, texts, count };
}

describe('a boss', () => {
  const [BRIGHT_GREEN, RAGE] = [0x66ff66, 0xff5a4f];
  const subject = { name: 'Lord Naptime', icon: 'ogre', colour: '#00ff00', special: false };
  const boss = (hp: number, words = { tier: 'Tier 12', hp: '1,024,000/1,024,000 HP' }) =>
    drawn(BOSS, (context) => drawBoss(context, subject, { hp, maxHp: 1000, enrageBelowPercent: 40 }, words));

  test('takes a hundred pixels of a phone, and its words can be read there', () => {
    const { texts } = boss(1000);
    expect((BOSS.height * PHONE_WIDTH) / BOSS.width).toBeLessThanOrEqual(100);
    expect([...texts.keys()]).toEqual(['Lord Naptime', 'Tier 12', '1,024,000/1,024,000 HP']);
    expect(Math.min(...texts.values())).toBeGreaterThanOrEqual(11);
  });

  test('has a bar that shrinks, and turns red below its threshold', () => {
    expect(boss(900).count(BRIGHT_GREEN)).toBeGreaterThan(boss(500).count(BRIGHT_GREEN) + 5000);
    expect(boss(400).count(RAGE)).toBe(0);
    expect(boss(399).count(RAGE)).toBeGreaterThan(boss(1).count(RAGE) + 5000);
  });

  test('shows its HP in digits if the font lacks its words', () => {
    expect([...boss(700, { tier: '第三', hp: '体力 700' }).texts.keys()]).toEqual([
      'Lord Naptime',
      '700/1000',
    ]);
  });
});

describe('a bracket', () => {
  const GOLD = 0xffd43b;
  const afterRounds = (size: number, rounds: number) =>
    settleCup(started(size), OPENED + rounds * HOUR, rules).state;
  const picture = (cup) => {
    const bracket = bracketOf(cup);
    return drawn(bracketSize(bracket), (context) => drawBracket(context, bracket, { title: 'Round' }));
  };
  const names = (cup) => [...picture(cup).texts.keys()].filter((text) => text !== 'Round');
  const renamed = (name: string, icon = 'frog') => {
    const cup = started(3);
    const [first] = cup.entrants;
    return { ...cup, entrants: cup.entrants.with(0, { ...first, name, team: [{ ...first.team[0], icon }] }) };
  };

  test.each([3, 5, 16, 17, 33, 64])(
    'of %i fits a phone, with up to sixteen names that can be read',
    (size) => {
      const cup = afterRounds(size, 2);
      const { texts } = picture(cup);
      const { width, height } = bracketSize(bracketOf(cup));
      expect(height).toBeLessThan(width);
      expect(names(cup)).toHaveLength(Math.min(size, 16));
      expect(Math.min(...texts.values())).toBeGreaterThanOrEqual(12);
    },
  );

  test('of 64 begins with the leaders alone', () => {
    const cup = started(64);
    const last = { ...cup.entrants[63], team: [{ ...cup.entrants[63].team[0], icon: 'crab' }] };
    expect(names(cup)).toEqual([]);
    expect(picture(cup).bytes.equals(picture({ ...cup, entrants: cup.entrants.with(63, last) }).bytes)).toBe(
      false,
    );
  });

  test('turns gold with each win, and its winner takes the place of the title', () => {
    const [none, some, all] = [0, 1, 3].map((rounds) => picture(afterRounds(8, rounds)));
    expect(none.count(GOLD)).toBe(0);
    expect(some.count(GOLD)).toBeGreaterThan(200);
    expect([some, all].map(({ texts }) => texts.has('Round'))).toEqual([true, false]);
  });

  test("cuts a long name, and lets the creature's icon stand for one that the font lacks", () => {
    expect(names(renamed('Bartholomew the Unready'))).toContain('Bartholomew…');
    expect(names(renamed('さくら'))).toEqual(['Name 1', 'Name 2']);
    expect(picture(renamed('さくら')).bytes.equals(picture(renamed('さくら', 'crab')).bytes)).toBe(false);
  });

  test('has nothing of one who withdrew', () => {
    expect(names(act(started(4), { move: 'withdraw', userId: 'user-1' }).state).sort()).toEqual([
      'Name 0',
      'Name 2',
      'Name 3',
    ]);
  });
});
