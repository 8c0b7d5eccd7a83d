import type { Content } from '../game/content.js';
import { diceFrom, type SavedDice } from '../game/dice.js';
import { appendLog } from '../saves/log.js';
import { type Save, saveKey } from '../saves/save.js';
import { Transaction } from '../store/transaction.js';
import { postStandings, type Standings, standingsOf } from './boards.js';
import type { Game, Visit } from './game.js';

/** Well above what one player's waiting actions can come to. */
const RECENT_INTERACTIONS = 40;

/** A user whose save is open. It is written back only if `change` is called. */
export interface Adventurer {
  id: string;
  save: Save;
  dice: SavedDice;
  isNew: boolean;
  /** As they were when the save was read. */
  standings: Standings;
}

/** One attempt at one action: the saves that it has opened, and what it will write. */
export class Session {
  readonly game: Game;
  readonly visit: Visit;
  readonly content: Content;
  readonly now: number;
  readonly transaction: Transaction;
  readonly #open = new Map<string, Adventurer>();
  readonly #linesToLog = new Map<Adventurer, string[]>();

  constructor(game: Game, visit: Visit) {
    this.game = game;
    this.visit = visit;
    this.content = game.content;
    this.now = game.clock();
    this.transaction = new Transaction(game.keyv);
  }

  /** Null means that there truly is no save: a store that fails throws. */
  async open(userId: string): Promise<Adventurer | null> {
    const known = this.#open.get(userId);
    if (known) return known;
    const save = await this.transaction.read(saveKey(userId));
    return save ? this.adopt(userId, save, false) : null;
  }

  adopt(id: string, save: Save, isNew: boolean): Adventurer {
    const adventurer = { id, save, dice: diceFrom(save.dice), isNew, standings: standingsOf(save) };
    this.#open.set(id, adventurer);
    return adventurer;
  }

  /** Marks a save as changed, and adds lines to its log. */
  change(adventurer: Adventurer, lines: string[] = []): void {
    this.#linesToLog.set(adventurer, this.#linesToLog.get(adventurer)?.concat(lines) ?? lines);
  }

  /** Drops the changes to a save that is being erased. */
  forget(adventurer: Adventurer): void {
    this.#linesToLog.delete(adventurer);
  }

  /** Whether the acting player's save already holds this interaction's changes. */
  isRepeat(): boolean {
    return this.#open.get(this.visit.user.id)?.save.recent.includes(this.visit.id) ?? false;
  }

  /** Puts the changed saves into the transaction, with their logs and boards. */
  async writeBack(): Promise<void> {
    for (const [adventurer, lines] of this.#linesToLog) {
      const { id, save, dice, standings } = adventurer;
      const acting = id === this.visit.user.id;
      save.dice = dice.state();
      if (acting) save.recent = [...save.recent.slice(1 - RECENT_INTERACTIONS), this.visit.id];
      await appendLog(this.transaction, id, save.log, lines, this.now);
      await postStandings(this.transaction, id, save, standings, acting ? this.visit.guildId : null);
      this.transaction.write(saveKey(id), save);
    }
  }
}
