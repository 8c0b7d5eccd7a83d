import { bossKey, type SortieReport, type StoredBoss } from '../../../src/saves/boss.js';
import { decode } from '../../../src/store/format.js';
import type { Action } from '../action.js';
import { CHAOS_CONTENT } from '../build.js';
import type { Find } from './finding.js';
import type { Evidence, History } from './history.js';
import { Sums } from './sums.js';

const { week } = CHAOS_CONTENT.bosses;
const { sortiePoints } = CHAOS_CONTENT.rules.season;

/** A sortie's last turn. */
interface Landing {
  guildId: string;
  name: string;
  commit: string;
  result: SortieReport;
}

export interface BossTotals {
  sorties: number;
  felled: number;
  eggs: number;
  /** These two are by `<server>:<hero>`. */
  damage: Sums;
  points: Sums;
}

/** Holds every version of each boss to the sorties in the players' logs, and their eggs to the bosses that fell. */
export async function checkBosses(
  histories: History[],
  actions: Action[],
  evidence: Evidence,
  find: Find,
): Promise<BossTotals> {
  const byId = new Map(actions.map((action) => [action.id, action]));
  const landings = histories.flatMap((history) => landingsOf(history, byId, find));
  const [damage, points, dealt] = [new Sums(), new Sums(), new Sums()];
  for (const { guildId, name, commit, result } of landings) {
    for (const [hero, share] of creditsOf(name, result)) damage.add(`${guildId}:${hero}`, share);
    if (result.damage > 0) points.add(`${guildId}:${name}`, sortiePoints);
    dealt.add(`${bossKey(guildId)}@${commit}`, result.damage);
  }

  const latest = new Map<string, StoredBoss>();
  for await (const { key, json, commit } of evidence.journal('boss:%')) {
    const boss = decode(key, json) as StoredBoss;
    const loss = weekLoss(boss) - weekLoss(latest.get(key));
    const struck = dealt.of(`${key}@${commit}`);
    if (loss !== struck)
      find(loss < struck ? 'lost' : 'doubled', `${key} lost ${loss} HP to sorties that dealt ${struck}`);
    dealt.delete(`${key}@${commit}`);
    const credited = (column: 2 | 3) => boss.strikers.reduce((sum, row) => sum + row[column], 0);
    if (credited(2) + boss.erasedDamage !== boss.maxHp - boss.hp || credited(3) !== weekLoss(boss))
      find('wrong', `${key} has lost ${weekLoss(boss)} HP this week, and credits ${credited(3)}`);
    latest.set(key, boss);
  }
  for (const [write, amount] of dealt)
    if (amount > 0) find('lost', `${amount} damage never reached ${write}`);
  for (const [key, { strikers }] of latest) {
    for (const [, name, , credited, , owed] of strikers) {
      const earned = damage.of(`${key.slice('boss:'.length)}:${name}`);
      if (credited !== earned) find('wrong', `${key} credits ${name} with ${credited}, not ${earned}`);
      if (owed > 0) find('stuck', `${key} still owes ${name} ${owed} eggs`);
    }
  }

  const falls = landings.filter(({ result }) => result.boss.hp === 0).map(bossOf);
  if (new Set(falls).size < falls.length) find('doubled', 'A boss fell twice');
  const eggs = checkEggs(histories, landings, new Set(falls), find);
  return { sorties: landings.length, felled: falls.length, eggs, damage, points };
}

/** Adds each sortie up from the log's words, and holds its record and its answer to that. */
function landingsOf(
  { versions, latest: { name } }: History,
  actions: Map<string, Action>,
  find: Find,
): Landing[] {
  const landings: Landing[] = [];
  const logged = new Sums();
  for (const { sortie, lines, commit, cause } of versions) {
    if (!sortie) continue;
    const { guildId, result } = sortie;
    if (/ sets out against /.test(lines[0] ?? '')) logged.delete(guildId);
    for (const line of lines) logged.add(guildId, damageIn(line));
    const told = lines.map((line) => / (\d+) damage\b/.exec(line)?.[1]).find(Boolean);
    if (told === undefined) continue;
    // The total stops at the HP that the boss had when the sortie began, and at what it has left now.
    const sum = Math.min(logged.of(guildId), sortie.bossHp);
    const isRight = result && (result.boss.hp === 0 ? result.damage <= sum : result.damage === sum);
    if (!isRight || Number(told) !== sum)
      find('wrong', `${name}'s blows come to ${sum}, the log says ${told}, and ${result?.damage} landed`);
    if (!result) continue;
    const action = actions.get(cause ?? '');
    if (action?.told.type === 'shown' && !action.told.text.includes(`Sortie over · ${result.damage} damage`))
      find('wrong', `${name} dealt ${result.damage}, and was told "${action.told.text}"`);
    if (landings.some((landing) => landing.guildId === guildId))
      find('doubled', `${name} landed two sorties in one server on one day`);
    landings.push({ guildId, name, commit, result });
  }
  return landings;
}

function damageIn(line: string): number {
  const gain = /(?: hits| critical hit| strikes right back| uses .+) for (\d+)/.exec(line)?.[1];
  const loss = /(?: wins back| damage counts, and) (\d+)/.exec(line)?.[1];
  return Number(gain ?? 0) - Number(loss ?? 0);
}

function creditsOf(name: string, { damage, helper }: SortieReport): [hero: string, share: number][] {
  if (!helper) return damage > 0 ? [[name, damage]] : [];
  return [
    [name, damage - helper.damage],
    [helper.name ?? '', helper.damage],
  ];
}

/** All that a server's bosses have lost since the first rose. Each has twice the HP of the one before. */
function weekLoss(boss: StoredBoss | undefined): number {
  return boss ? 2 * boss.maxHp - week.firstHp - boss.hp : 0;
}

function bossOf({ guildId, result }: Landing): string {
  return `${guildId}:${result.boss.number}`;
}

/** Gives the number of eggs in the logs. */
function checkEggs(histories: History[], landings: Landing[], fallen: Set<string>, find: Find): number {
  let all = 0;
  for (const { versions, latest } of histories) {
    const struck = landings.filter(
      (landing) =>
        fallen.has(bossOf(landing)) &&
        creditsOf(landing.name, landing.result).some(([hero]) => hero === latest.name),
    );
    const byServer = new Sums();
    for (const { guildId } of new Map(struck.map((landing) => [bossOf(landing), landing])).values())
      byServer.add(guildId, 1);
    const earned = [...byServer.values()].reduce((sum, count) => sum + Math.min(week.eggs, count), 0);
    const given = versions
      .flatMap(({ lines }) => lines)
      .filter((line) => / in its hoard!$/.test(line)).length;
    if (given !== earned)
      find(
        given < earned ? 'lost' : 'doubled',
        `${latest.name} earned ${earned} boss eggs, and got ${given}`,
      );
    all += given;
  }
  return all;
}
