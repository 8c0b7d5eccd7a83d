/** The objects and lists that each kind of value must have, by the start of its key. */
const PARTS: Partial<Record<string, string[]>> = {
  save: ['dice', 'maze', 'stories', 'creature', 'records', 'servers', 'log'],
  creatures: ['resting', 'eggs'],
  duel: ['record', 'duelists', 'creatureIds', 'dice'],
  duels: ['last', 'counts'],
  board: ['entries'],
  server: ['hidden', 'channels', 'changes'],
  boss: ['strikers', 'openings'],
  sortie: ['allowance', 'sortie', 'story'],
  cup: ['cup', 'owed'],
  match: ['record', 'duelists', 'dice'],
  trade: ['trade', 'pages'],
  erased: ['hashes'],
  daily: ['enemies', 'hero', 'rules'],
};

/** Quick enough for every read: it finds a value that was cut short or swapped, not a wrong number. */
export function looksWhole(key: string, data: object): boolean {
  const [kind = ''] = key.split(':', 1);
  if (kind === 'log' || kind === 'pings') return Array.isArray(data) && data.every(Array.isArray);
  const parts = data as Record<string, unknown>;
  if (kind === 'save' && typeof parts.recent !== 'string') return false;
  return (PARTS[kind] ?? []).every((part) => typeof parts[part] === 'object' && parts[part] !== null);
}
