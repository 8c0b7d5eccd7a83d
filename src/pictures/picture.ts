import type { Look } from '../game/content.js';

/** A species or a lair monster. Its name comes from the data files: no player's text is ever drawn. */
export interface Subject extends Look {
  name: string;
  special: boolean;
}

export interface Stats {
  level: number;
  maxHp: number;
  attack: number;
  defence: number;
}

export interface Duelist {
  subject: Subject;
  level: number;
  maxHp: number;
  /** HP at the start and after each move; both sides' lists have one length, at most 64. */
  hp: number[];
}

/** All that a picture shows, as plain data: equal descriptions give equal pictures. */
export type Picture =
  | { type: 'portrait'; subject: Subject }
  | { type: 'card'; subject: Subject; stats: Stats }
  | { type: 'hatching'; subject: Subject }
  | { type: 'duel'; sides: [Duelist, Duelist]; winner: 0 | 1 };

export interface Painter {
  /** A PNG. Rejects if it can't be drawn, or at once if too many are waiting. */
  draw(picture: Picture): Promise<Buffer>;
  close(): Promise<void>;
}
