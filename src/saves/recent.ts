// The ids of a save's latest interactions. As one text they are far quicker to read and write than as a list.

/** Well above what one player's waiting actions can come to. */
const KEPT = 40;
/** With its space. Discord's ids have 19 digits until 2090. */
const ID_LENGTH = 20;

/** Each id follows a space, oldest first. */
export type Recent = string;

export function withRecent(recent: Recent, id: string): Recent {
  const all = `${recent} ${id}`;
  return all.slice(all.indexOf(' ', all.length - KEPT * ID_LENGTH));
}

export function isRecent(recent: Recent, id: string): boolean {
  // Nearly every id is new, which the first search settles.
  return recent.includes(id) && recentIds(recent).includes(id);
}

export function recentIds(recent: Recent): string[] {
  return recent.split(' ').slice(1);
}
