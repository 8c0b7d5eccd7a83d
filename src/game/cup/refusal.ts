export type CupRefusal =
  | { type: 'cup-over' }
  | { type: 'cup-started' }
  | { type: 'cup-not-started' }
  | { type: 'cup-full'; most: number }
  | { type: 'cup-too-few'; least: number; entrants: number }
  | { type: 'bad-sign-up-time'; least: number; most: number }
  | { type: 'cup-hidden' }
  | { type: 'already-entered' }
  | { type: 'not-entered' }
  | { type: 'not-opener'; opener: string }
  | { type: 'knocked-out' }
  /** The entrant is through, and the next round has not begun. */
  | { type: 'no-match-yet' }
  | { type: 'match-begun' }
  | { type: 'match-decided' };

export interface CupRefused {
  refusal: CupRefusal;
}
