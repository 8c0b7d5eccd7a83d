import { loadContent } from '../../../src/content/load.js';
import type { Adventure } from '../../../src/game/adventure.js';
import type { Save } from '../../../src/saves/save.js';
import type { Find } from './finding.js';

const { hero, rules } = loadContent(null).content;

const BEGINNINGS: [Adventure, RegExp][] = [
  ['maze', / steps into the maze/],
  ['lair', / enters the lair/],
  ['daily', / lights a torch/],
];

/** Works a player's numbers out from the log's words alone, and holds each version of the save to them. */
export class Ledger {
  eggs = 0;
  slain = 0;
  ratingChange = 0;
  #exp = 0;
  #rung = 0;
  #bestScore = 0;
  readonly #runs = { maze: newRun(), lair: newRun(), daily: newRun() };
  readonly #name: string;
  /** Chaos players keep their starter. In a duel against its like, it goes by its owner's name too. */
  readonly #labels: string[];

  constructor(
    { name, creature }: Save,
    private readonly find: Find,
  ) {
    this.#name = name;
    this.#labels = [creature.species, `${name}'s ${creature.species}`];
  }

  /** `current` is null for a duel's lines. Gives the hero's HP after an adventure's. */
  enter(lines: string[], current: Adventure | null, save: Save): number | undefined {
    const adventure = BEGINNINGS.find(([, words]) => words.test(lines[0] ?? ''))?.[0];
    if (adventure) this.#runs[adventure] = newRun();
    const run = current && this.#runs[adventure ?? current];
    for (const line of lines) {
      this.#readReward(line);
      if (run) this.#readMove(line, run);
    }
    this.#bestScore = Math.max(this.#bestScore, this.#runs.maze.score);
    this.#compare(save);
    return run && lines.length > 0 ? run.hp : undefined;
  }

  #readMove(line: string, run: ReturnType<typeof newRun>): void {
    const [, target, damage] = / (?:attacks|casts .+ at) (.+) for (\d+) damage\.$/.exec(line) ?? [];
    if (target === this.#name) run.hp = Math.max(0, run.hp - Number(damage));
    run.hp += Number(/ (?:heals for|gulps down) (\d+) HP/.exec(line)?.[1] ?? 0);
    run.enemyWorth = Number(/ blocks the way, with (\d+) HP/.exec(line)?.[1] ?? run.enemyWorth);
    if (!line.startsWith(`${this.#name} slays `)) return;
    this.slain++;
    run.score += run.enemyWorth;
  }

  #readReward(line: string): void {
    const [, creature = '', exp] = /^(.+) gained (\d+) experience!$/.exec(line) ?? [];
    if (this.#labels.includes(creature)) this.#exp += Number(exp);
    if (!line.startsWith(`${this.#name} `)) return;
    if (line.includes(' finds an egg ')) this.eggs++;
    if (line.includes(' clears rung ')) this.#rung++;
    this.ratingChange += Number(/ is now rated -?\d+ \(([-+]\d+)\)/.exec(line)?.[1] ?? 0);
  }

  #compare(save: Save): void {
    const { maze, lair, daily } = this.#runs;
    const { startRating } = rules.duels;
    const pairs: Record<string, [saved: number | undefined, logged: number]> = {
      'maze HP': [save.maze.hero.hp, maze.hp],
      'maze score': [save.maze.score, maze.score],
      'lair HP': [save.lair?.player.hp, lair.hp],
      'daily HP': [save.daily?.run.hero.hp, daily.hp],
      'daily score': [save.daily?.run.score, daily.score],
      'best score': [save.records.bestScore, this.#bestScore],
      kills: [save.records.slain, this.slain],
      experience: [save.creature.exp, this.#exp],
      rung: [save.records.rung, this.#rung],
      rating: [save.records.rating ?? startRating, startRating + this.ratingChange],
    };
    for (const [what, [saved, logged]] of Object.entries(pairs)) {
      if (saved === undefined || saved === logged) continue;
      this.find('wrong', `${this.#name}'s ${what} is ${saved} in the save, and ${logged} by the log`);
    }
  }
}

function newRun() {
  return { hp: hero.hp, score: 0, enemyWorth: 0 };
}
