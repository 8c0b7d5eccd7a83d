import { MINUTE_MS } from '../game/calendar.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { beginDuel, type Duel, type DuelEvent, playOut, type Terms } from '../game/creatures/duel.js';
import { wildCreature } from '../game/creatures/wild.js';
import { diceFrom, type SavedDice } from '../game/dice.js';
import type { Step } from '../game/step.js';
import { type Bout, boutKey, type Duelists, type LiveBout } from '../saves/bout.js';
import { extendStory, NO_STORY } from '../saves/story.js';
import { textCard } from '../views/card.js';
import type { Ringside } from '../views/duel.js';
import { narrateDuel, openingLines, playedOutLine } from '../views/duel-lines.js';
import type { Adventurer, Session } from './session.js';
import { endBout } from './spoils.js';

/** With no rival, the duel is against the next rung of the wild ladder. */
export async function beginBout(
  session: Session,
  id: string,
  terms: Terms,
  challenger: Adventurer,
  rival: Adventurer | null,
): Promise<Ringside> {
  const { content, game, now } = session;
  const rung = challenger.save.records.rung + 1;
  const players = rival ? [challenger, rival] : [challenger];
  const creatures: [CuteCreature, CuteCreature] = [
    challenger.save.creature,
    rival?.save.creature ?? wildCreature(rung, content),
  ];
  const dice = diceFrom(game.seed());
  const step = beginDuel(creatures, { ...terms, wild: !rival }, content.rules, dice);
  const names: Bout['names'] = [challenger.save.name, rival?.save.name ?? null];
  const bout: Bout = {
    id,
    turn: 0,
    terms,
    duel: step.state,
    names,
    rung: rival ? null : rung,
    story: NO_STORY,
  };
  const news = [...new Set(players.flatMap(({ save }) => save.notice ?? []))];
  for (const player of players) {
    player.save.duel = id;
    player.save.notice = null;
    session.change(player, [...openingLines(bout, creatures), ...creatures.flatMap(textCard)]);
  }
  const live: LiveBout = {
    bout,
    duelists: players.map((player) => player.id) as Duelists,
    creatureIds: players.map((player) => player.save.creature.id),
    dice: dice.state(),
    movedAt: now,
  };
  return { ...(await advanceBout(session, live, step, dice)), news };
}

/** Stores a step of a duel, in both players' logs too, and hands out the spoils if it is the last. */
export async function advanceBout(
  session: Session,
  before: LiveBout,
  { state: duel, events }: Step<Duel, DuelEvent>,
  dice: SavedDice,
): Promise<Ringside> {
  const { duelists } = before;
  const players = await playersIn(session, before);
  const lines = narrateDuel(events, before.bout);
  for (const player of players) session.change(player, lines);
  const bout: Bout = {
    ...before.bout,
    turn: before.bout.turn + 1,
    duel,
    story: extendStory(before.bout.story, lines),
  };
  const movedAt = duel.moves > before.bout.duel.moves ? session.now : before.movedAt;
  const live: LiveBout = { ...before, bout, dice: dice.state(), movedAt };
  if (duel.result) return endBout(session, live, players);
  session.transaction.write(boutKey(bout.id), live);
  return { bout, duelists, hatched: null };
}

async function playersIn(session: Session, { bout, duelists }: LiveBout): Promise<Adventurer[]> {
  const players: Adventurer[] = [];
  for (const userId of duelists) {
    const player = await session.open(userId);
    if (!player) throw new Error(`A player in duel ${bout.id} has no save`);
    players.push(player);
  }
  return players;
}

export async function liveBoutOf(session: Session, adventurer: Adventurer): Promise<LiveBout | null> {
  const { save } = adventurer;
  if (save.duel === null) return null;
  const live = await session.transaction.read(boutKey(save.duel));
  if (live) return live;
  // Another process ended it since the save was read. Then this change conflicts, and all is read again.
  save.duel = null;
  session.change(adventurer);
  return null;
}

export async function settleOverdue(session: Session, adventurer: Adventurer): Promise<void> {
  const { rules } = session.content;
  const live = await liveBoutOf(session, adventurer);
  if (!live || session.now - live.movedAt < rules.duels.idleMinutes * MINUTE_MS) return;
  const dice = diceFrom(live.dice);
  const { bout } = await advanceBout(session, live, playOut(live.bout.duel, rules, dice), dice);
  for (const player of await playersIn(session, live)) player.save.notice = playedOutLine(bout);
}
