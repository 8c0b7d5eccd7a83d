import { MINUTE_MS } from '../game/calendar.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import {
  beginDuel,
  type Duel,
  type DuelEvent,
  type DuelMove,
  playOut,
  type Seat,
  stepDuel,
  type Terms,
} from '../game/creatures/duel.js';
import { wildCreature } from '../game/creatures/wild.js';
import { diceFrom, type SavedDice } from '../game/dice.js';
import type { Refused, Step } from '../game/step.js';
import { type Duelists, type DuelRecord, duelKey, type LiveDuel, ownedLabel } from '../saves/duel.js';
import { pack } from '../saves/events.js';
import { extendStory, NO_STORY } from '../saves/story.js';
import { ifUnreadable } from '../store/format.js';
import { type DuelResult, endDuel } from './duel-rewards.js';
import { duelStory, openingStory } from './duel-story.js';
import type { Player, Session } from './session.js';

/** With no rival, the duel is against the next rung of the wild ladder. */
export async function beginLiveDuel(
  session: Session,
  id: string,
  terms: Terms,
  challenger: Player,
  rival: Player | null,
): Promise<DuelResult> {
  const { content, game, now } = session;
  const rung = challenger.save.records.rung + 1;
  const players = rival ? [challenger, rival] : [challenger];
  const creatures: [CuteCreature, CuteCreature] = [
    challenger.save.creature,
    rival?.save.creature ?? wildCreature(rung, content),
  ];
  const dice = diceFrom(game.seed());
  const step = beginDuel(creatures, { ...terms, wild: !rival }, content.rules, dice);
  const names: DuelRecord['names'] = [challenger.save.name, rival?.save.name ?? null];
  const record: DuelRecord = {
    id,
    turn: 0,
    terms,
    duel: step.state,
    names,
    rung: rival ? null : rung,
    story: NO_STORY,
  };
  const news = players.flatMap(({ save }) => (save.notice ? [save.notice] : []));
  for (const player of players) {
    player.save.duel = id;
    player.save.notice = null;
    session.change(player, openingStory(record, creatures));
  }
  const live: LiveDuel = {
    record,
    duelists: players.map((player) => player.id) as Duelists,
    creatureIds: players.map((player) => player.save.creature.id),
    dice: dice.state(),
    movedAt: now,
  };
  return { ...(await advance(session, live, players, step, dice)), news };
}

/** The duel that a player is in. One whose record is damaged or gone is void. */
export async function liveDuelOf(session: Session, player: Player): Promise<LiveDuel | null> {
  if (player.save.duel === null) return null;
  const live = await session.transaction.read(duelKey(player.save.duel)).catch(ifUnreadable(undefined));
  return live ?? makeVoid(session, player);
}

/** Null if the duel turns out to be void. */
export async function moveInLiveDuel(
  session: Session,
  player: Player,
  live: LiveDuel,
  move: DuelMove,
): Promise<DuelResult | Refused | null> {
  const players = await playersIn(session, live);
  if (!players) return makeVoid(session, player);
  const dice = diceFrom(live.dice);
  const action = { seat: players.indexOf(player) as Seat, move, idleMs: session.now - live.movedAt };
  const step = stepDuel(live.record.duel, action, session.content.rules, dice);
  return 'refusal' in step ? step : advance(session, live, players, step, dice);
}

export async function settleOverdue(session: Session, player: Player): Promise<void> {
  const { rules } = session.content;
  const live = await liveDuelOf(session, player);
  // A move that seems to lie far in the future was made while the clock was wrong.
  if (!live || Math.abs(session.now - live.movedAt) < rules.duels.idleMinutes * MINUTE_MS) return;
  const players = await playersIn(session, live);
  if (!players) return void (await makeVoid(session, player));
  const dice = diceFrom(live.dice);
  const { record } = await advance(session, live, players, playOut(live.record.duel, rules, dice), dice);
  const notice = pack({ type: 'won-overdue', actor: ownedLabel(record, record.duel.result?.winner ?? 0) });
  for (const { save } of players) save.notice = notice;
}

/** Stores a step of a duel, in both players' logs too, and hands out the rewards if it is the last. */
async function advance(
  session: Session,
  before: LiveDuel,
  players: Player[],
  { state: duel, events }: Step<Duel, DuelEvent>,
  dice: SavedDice,
): Promise<DuelResult> {
  const told = duelStory(events, before.record);
  for (const player of players) session.change(player, told);
  const { turn, story } = before.record;
  const record: DuelRecord = { ...before.record, turn: turn + 1, duel, story: extendStory(story, told) };
  const movedAt = duel.moves > before.record.duel.moves ? session.now : before.movedAt;
  const live: LiveDuel = { ...before, record, dice: dice.state(), movedAt };
  if (duel.result) return endDuel(session, live, players);
  session.transaction.write(duelKey(record.id), live);
  return { record, duelists: live.duelists, hatched: null };
}

/** By seat. Null if one of them has no save that can be read, or has left this duel. */
async function playersIn(session: Session, { record, duelists }: LiveDuel): Promise<Player[] | null> {
  const players: Player[] = [];
  for (const userId of duelists) {
    const player = await session.open(userId).catch(ifUnreadable(null));
    if (player?.save.duel !== record.id) return null;
    players.push(player);
  }
  return players;
}

/**
 * Frees a player from a duel that can't go on; the other is freed when they next act. If it only looked
 * broken, as another process ended it between two reads, this commit conflicts and all is read again.
 */
async function makeVoid(session: Session, player: Player): Promise<null> {
  const { save } = player;
  await session.transaction.remove([duelKey(save.duel ?? '')]);
  save.duel = null;
  save.notice = pack({ type: 'duel-void' });
  session.change(player, [save.notice]);
  return null;
}
