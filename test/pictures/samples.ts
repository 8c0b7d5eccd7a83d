import type { Picture, Subject } from '../../src/pictures/picture.js';

export const frog: Subject = { name: 'Bowlbasore', icon: 'frog', colour: '#40c057', special: false };

export const portrait = (changes: Partial<Subject> = {}): Picture => ({
  type: 'portrait',
  subject: { ...frog, ...changes },
});

export const hatching = (changes: Partial<Subject> = {}): Picture => ({
  type: 'hatching',
  subject: { ...frog, ...changes },
});

export const card = (changes: Partial<Subject> = {}, stats = {}): Picture => ({
  type: 'card',
  subject: { ...frog, ...changes },
  stats: { level: 3, maxHp: 60, attack: 18, defence: 10, ...stats },
});

/** A mirror duel, which the left side wins. */
export const duel = (changes: Partial<Subject> = {}, won = [40, 40, 30], lost = [40, 10, 0]): Picture => ({
  type: 'duel',
  winner: 0,
  sides: [
    { subject: { ...frog, ...changes }, level: 1, maxHp: 40, hp: won },
    { subject: { ...frog, ...changes }, level: 1, maxHp: 40, hp: lost },
  ],
});
