/** What a player is told when a request goes wrong, rather than a rule saying no. */
export const TROUBLES = {
  foreign: 'That belongs to someone else’s game. `/hero` shows your own, or starts it.',
  foreignDuel: 'That duel is between other players. `/duel` starts your own.',
  noHero: 'That button belonged to a hero who has been erased. `/start` makes a new one.',
  malformed: 'That button no longer does anything. `/hero` shows your scene with fresh ones.',
  unknownCommand: 'That command or option is not part of the game any more. `/help` lists what is.',
  repeated: 'That has been done already. `/duel` or `/hero` shows where you stand.',
  oldShare: 'That result has made way for a newer try. `/daily` shows your latest.',
  flood: 'Easy! Your earlier moves are still being played, so this one was not. Try again in a moment.',
  busy: 'The dungeon is crowded just now, so that was not done. Nothing has changed; try again in a moment.',
} as const;

const FAILURES = {
  notSaved:
    'The saves can’t be reached just now, so that was not done. Your game is safe; try again in a moment.',
  maybeSaved:
    'The saves stopped answering, so that may or may not have counted. `/hero` or `/duel` shows where you stand.',
  damaged:
    'Something that is saved for this can’t be read, so nothing was changed. The bot’s owner can restore a backup.',
  newer:
    'This was saved by a newer version of the game, so nothing was changed. The bot’s owner needs to update it.',
  fault: 'Something broke on our side. `/hero` shows where you stand.',
} as const;

export type Failure = keyof typeof FAILURES;

export function failureText(failure: Failure, reference: string): string {
  return `${FAILURES[failure]}\n-# Error reference for the bot’s owner: \`${reference}\``;
}
