export type BossRefusal =
  /** The next one comes on the day after `day`. */
  | { type: 'no-sorties'; day: number }
  | { type: 'sortie-over' }
  | { type: 'retreat-too-soon' }
  | { type: 'no-signature' }
  | { type: 'not-on-bench' };

/** A refused action has rolled no dice. */
export interface BossRefused {
  refusal: BossRefusal;
}
