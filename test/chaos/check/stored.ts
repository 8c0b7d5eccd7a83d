import { isDeepStrictEqual } from 'node:util';
import { loadContent } from '../../../src/content/load.js';
import type { Board } from '../../../src/saves/board.js';
import { keptPageKeys } from '../../../src/saves/log.js';
import { decode } from '../../../src/store/format.js';
import { stampedLines } from '../../../src/views/log.js';
import { CHAOS_DATA } from '../build.js';
import type { Value } from '../databases.js';
import type { Find } from './finding.js';
import type { History } from './history.js';

const { rules } = loadContent(CHAOS_DATA).content;

/** What the database holds at the end is what the versions add up to. */
export function checkStored(histories: Map<string, History>, values: Value[], find: Find): void {
  const stored = new Map(values.map(({ key, json }) => [key, decode(key, json)]));
  let ratingChanges = 0;
  for (const { userId, latest, log, ledger, collection } of histories.values()) {
    const { name } = latest;
    if (!isDeepStrictEqual(stored.get(`save:${userId}`), latest))
      find('lost', `${name}'s save is not the latest`);
    const pages = keptPageKeys(userId, latest.log).flatMap((key) => stored.get(key) ?? []);
    if (!isDeepStrictEqual(stampedLines([...pages, ...latest.log.tail]), stampedLines(log))) {
      find('lost', `${name}'s stored log is not the sum of their moves`);
    }
    if (!isDeepStrictEqual(stored.get(`creatures:${userId}`), collection.rest))
      find('lost', `${name}'s creatures are not the latest`);
    if (latest.duel) find('stuck', `${name} is still in duel ${latest.duel}`);
    ratingChanges += ledger.ratingChange;
  }
  if (ratingChanges !== 0) find('wrong', `The changes in rating sum to ${ratingChanges}`);

  for (const [key, value] of stored) {
    if (key.startsWith('duel:')) find('stuck', `${key} is left over`);
    if (!key.startsWith('board:')) continue;
    for (const { userId, name, score } of (value as Board).entries) {
      const records = histories.get(userId)?.latest.records;
      const scores = {
        maze: records?.bestScore,
        duels: records?.rating,
        wild: records?.rung,
        daily: records?.daily?.score,
        // A run lasts minutes, so one daily is all that these hold.
        week: records?.daily?.score,
        season: Math.ceil((records?.daily?.score ?? 0) / rules.season.dailyScoreAPoint),
      };
      const saved = scores[key.split(':')[2] as keyof typeof scores];
      if (score !== saved) find('wrong', `${name} has ${score} on ${key}, and ${saved} in the save`);
    }
  }
}
