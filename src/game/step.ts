import type { Refusal } from './refusal.js';

/** What a rule makes of an action. The state that it was given is never changed. */
export interface Step<State, Event> {
  state: State;
  events: Event[];
}

/** A refused action has rolled no dice. */
export interface Refused {
  refusal: Refusal;
}
