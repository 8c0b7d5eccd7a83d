/**
 * Makes a check that is true only the first time it sees an id, since Discord may deliver an event
 * twice. It remembers at least the latest `capacity` ids, and at most twice as many. Duplicates that
 * it can't see, after a restart or on another process, are caught by the ids kept in the save.
 */
export function firstSightings(capacity = 10_000): (id: string) => boolean {
  let recent = new Set<string>();
  let older = new Set<string>();
  return (id) => {
    if (recent.has(id) || older.has(id)) return false;
    if (recent.size >= capacity) [older, recent] = [recent, new Set()];
    recent.add(id);
    return true;
  };
}
