import type { Adventure } from '../../../src/game/adventure.js';
import type { Save } from '../../../src/saves/save.js';
import { CHAOS_CONTENT } from '../build.js';
import type { Find } from './finding.js';

const { hero, rules } = CHAOS_CONTENT;

const BEGINNINGS: [Adventure, RegExp][] = [
  ['maze', / steps into the maze/],
  ['lair', / enters the lair/],
  ['daily', / lights a torch/],
];

/** Works a player's numbers out from the log's words alone, and holds each version of the save to them. */
export class Ledger {
  slain = 0;
  ratingChange = 0;
  #rung = 0;
  #conquests = 0;
  #bestScore = 0;
  readonly #runs = { maze: newRun(), lair: newRun(), daily: newRun() };
  readonly #name: string;

  constructor(
    { name }: Save,
    private readonly find: Find,
  ) {
    this.#name = name;
  }

  /** `current` is null for the lines that are no adventure's. Gives the hero's HP after an adventure's. */
  enter(lines: string[], current: Adventure | null, save: Save): number | undefined {
    let run = current && this.#runs[current];
    for (const line of lines) {
      const begun = BEGINNINGS.find(([, words]) => words.test(line))?.[0];
      if (begun) this.#runs[begun] = run = newRun();
      this.#readReward(line);
      if (run) this.#readMove(line, run);
      if (run) readQuest(line, run);
    }
    this.#bestScore = Math.max(this.#bestScore, this.#runs.maze.score);
    this.#compare(save);
    return run && lines.length > 0 ? run.hp : undefined;
  }

  #readMove(line: string, run: LoggedRun): void {
    const [, target, damage] = / (?:attacks|casts .+ at) (.+) for (\d+) damage\.$/.exec(line) ?? [];
    if (target === this.#name) run.hp = Math.max(0, run.hp - Number(damage));
    run.hp += Number(/ (?:heals for|gulps down) (\d+) HP/.exec(line)?.[1] ?? 0);
    run.enemyWorth = Number(/ blocks the way, with (\d+) HP/.exec(line)?.[1] ?? run.enemyWorth);
    if (!line.startsWith(`${this.#name} slays `)) return;
    this.slain++;
    if (!run.isFixed) run.score += run.enemyWorth;
  }

  #readReward(line: string): void {
    if (!line.startsWith(`${this.#name} `)) return;
    if (line.includes(' conquers the maze')) this.#conquests++;
    if (line.includes(' clears rung ')) this.#rung++;
    this.ratingChange += Number(/ is now rated -?\d+ \(([-+]\d+)\)/.exec(line)?.[1] ?? 0);
  }

  #compare(save: Save): void {
    const { maze, lair, daily } = this.#runs;
    const { startRating } = rules.duels;
    const pairs: Record<string, [saved: number | undefined, logged: number]> = {
      'maze HP': [save.maze.hero.hp, maze.hp],
      'maze score': [save.maze.score, maze.score],
      'maze maximum HP': [save.maze.hero.maxHp, maze.maxHp],
      'maze relics': [save.maze.quest?.relics.length, maze.relics],
      'maze wardens': [save.maze.quest?.wardensSlain, maze.wardens],
      conquests: [save.records.conquests ?? 0, this.#conquests],
      'lair HP': [save.lair?.player.hp, lair.hp],
      'daily HP': [save.daily?.run.hero.hp, daily.hp],
      'daily score': [save.daily?.run.score, daily.score],
      'daily relics': [save.daily?.run.quest?.relics.length, daily.relics],
      'best score': [save.records.bestScore, this.#bestScore],
      kills: [save.records.slain, this.slain],
      rung: [save.records.rung, this.#rung],
      rating: [save.records.rating ?? startRating, startRating + this.ratingChange],
    };
    for (const [what, [saved, logged]] of Object.entries(pairs)) {
      if (saved === undefined || saved === logged) continue;
      this.find('wrong', `${this.#name}'s ${what} is ${saved} in the save, and ${logged} by the log`);
    }
  }
}

type LoggedRun = ReturnType<typeof newRun>;

function newRun() {
  return { hp: hero.hp, maxHp: hero.hp, score: 0, enemyWorth: 0, relics: 0, wardens: 0, isFixed: false };
}

function readQuest(line: string, run: LoggedRun): void {
  const amount = (words: RegExp) => Number(words.exec(line)?.[1] ?? 0);
  const [rise, fall] = [amount(/: maximum HP rises by (\d+)/), amount(/: maximum HP falls by (\d+)/)];
  run.maxHp += rise - fall;
  run.hp += rise + amount(/: Player\d+ regains (\d+) HP/) - amount(/: Player\d+ loses (\d+) HP/);
  if (fall > 0) run.hp = Math.min(run.hp, run.maxHp);
  run.score += amount(/: the score gains (\d+)/);
  if (line.includes(' takes a relic: ')) run.relics++;
  if (line.startsWith('The warden falls')) run.wardens++;
  if (line.includes(' conquers the maze')) run.score += rules.quest.conquestScore;
  if (/ conquers the maze| the score is fixed/.test(line)) run.isFixed = true;
}
