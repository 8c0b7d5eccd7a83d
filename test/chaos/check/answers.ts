import { plain } from '../../../src/views/text.js';
import { english } from '../../../src/words/words.js';
import { type Action, isOutsideSaves, type Mark } from '../action.js';
import { MOVES, SPELL_NAMES } from '../player.js';
import type { Find } from './finding.js';
import type { History, Version } from './history.js';

/** The first line that each verb logs. `^$` is for one that may log nothing. */
const FIRST_LINES: Record<string, RegExp> = {
  ...Object.fromEntries(
    ['north', 'south', 'east', 'west'].map((way) => [
      way,
      RegExp(`^\\w+ (moves ${way}|steps into the maze)`),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(SPELL_NAMES).map(([verb, name]) => [verb, RegExp(`^\\w+ casts ${name}`)]),
  ),
  attack: /^\w+ attacks .* damage/,
  heal: / heals for /,
  run: / runs away |^The torch gutters/,
  take: / takes a relic: /,
  restart: / calls it a day/,
  replay: /^\w+ attacks .* damage| heals for /,
  quit: / calls it a day| tiptoes out/,
  start: / steps into the maze/,
  maze: /^$| steps into the maze/,
  lair: /^$| enters the lair/,
  daily: /^$| lights a torch/,
  wild: /^Rung /,
  challenge: /^$/,
  'duel-accept': /^A duel begins/,
  'duel-decline': /^$/,
  // A rematch begins as soon as both have asked for it.
  'duel-rematch': /^$|^Rung |^A duel begins/,
  'duel-attack': / attacks .*!$| takes control of /,
  'duel-screech': / screeches!| takes control of /,
  'duel-signature': / uses .*!| takes control of /,
  'duel-switch': / steps back, and | steps up!| takes control of /,
  'duel-auto': / fight by itself/,
  'duel-hurry': / is taking too long/,
  'duel-forfeit': / forfeits/,
  'creatures-activate': / now walks with /,
  'creatures-join': / joins the team/,
  'creatures-replace': / leaves the team/,
  'creatures-rest': / leaves the team/,
  'creatures-release': / sets .* free/,
  'creatures-merge': / merges? into /,
  'creatures-claim': / species in the index, /,
  'boss-join': / sets out against /,
  'boss-attack': / hits for | critical hit | swings, and misses/,
  'boss-guard': / guards/,
  'boss-signature': / uses /,
  'boss-more': / leaps in| retreats in good order/,
  'boss-opening': / leaves the boss /,
  'cup-join': / enters the cup/,
  'cup-start': /^$/,
  'cup-leave': /^$/,
  trade: /^$/,
  'trade-offer': /^$/,
  'trade-confirm': /^$| trades /,
  'trade-cancel': /^$/,
};

/** These change nothing when the player is there already. */
const LOOKS = [
  'look',
  'maze',
  'lair',
  'daily',
  'start',
  'duel-rematch',
  ...['pick', 'page', 'card', 'ask', 'plan', 'index'].map((verb) => `creatures-${verb}`),
];

/** Their answers show what no save holds, and yet can only mean "done". */
const ALWAYS_SAVED = ['cup-join', 'cup-start', 'cup-leave', 'trade', 'trade-offer', 'trade-confirm'];

/** When spent, these may be turned away: the current scene would put a move under the thumb. */
const TURNED_AWAY = ['maze', 'restart', 'lair', 'quit', 'take', 'replay', ...Object.keys(SPELL_NAMES)];

/**
 * The question before a forfeit repeats its button's turn, and reads nothing, so it shows no state.
 * After a restore, the duel may have yet to reach that turn.
 */
const ECHO = 'duel-ask';

/** The first and last version in which a state stood. */
type Span = { first: number; last: number };

/** Holds one player's answers to the versions of their save. Gives the ids of the actions that counted. */
export function checkAnswers(actions: Action[], history: History, find: Find): Set<string> {
  const { versions, latest } = history;
  const spans = spansOf(versions);
  const byId = new Map(actions.map((action) => [action.id, action]));
  const effects = new Map<string, Version>();
  for (const version of versions) {
    const { cause, index } = version;
    if (cause === null) continue;
    if (!byId.has(cause)) find('wrong', `Version ${index} of ${latest.name}'s save comes from no action`);
    else if (effects.has(cause)) find('doubled', `${describe(byId.get(cause) as Action)} counted twice`);
    else effects.set(cause, version);
  }

  function describe({ id, verb, pressed, told }: Action): string {
    const answer = told.type === 'shown' ? told.mark : `${told.type}: ${told.text}`;
    return `${latest.name}'s ${verb} (${id}, ${pressed ? `pressed on ${pressed}` : 'typed'}, told ${answer})`;
  }

  // The latest version that the player had been shown, as each action was sent.
  let seen = -1;
  const ended = actions.toSorted((a, b) => b.endedAt - a.endedAt);
  for (const action of actions.toSorted((a, b) => a.sentAt - b.sentAt)) {
    while ((ended.at(-1)?.endedAt ?? Number.POSITIVE_INFINITY) < action.sentAt) {
      const { id, verb, told } = ended.pop() as Action;
      if (told.type === 'shown' && verb !== ECHO)
        seen = Math.max(seen, effects.get(id)?.index ?? -1, spans.get(told.mark)?.first ?? -1);
    }
    const complain: Find = (kind, text) => find(kind, `${describe(action)} ${text}`);
    const { told } = action;
    const effect = effects.get(action.id);
    const isSpent = action.pressed && (spans.get(action.pressed)?.last ?? -1) < versions.length - 1;
    const isTurnedAway =
      isSpent && TURNED_AWAY.includes(action.verb) && told.text === english('trouble.malformed');
    if (told.type === 'broken' && (effect || !isTurnedAway)) complain('wrong', 'met a fault in the game');
    if (effect && effect.index <= seen) complain('wrong', 'counted before a move that was answered earlier');
    if (effect) checkCounted(action, effect, versions[effect.index - 1], complain);
    if (told.type === 'done-before' && !effect) complain('lost', 'was never saved');
    if (told.type === 'shown' && !effect && ALWAYS_SAVED.includes(action.verb))
      complain('lost', 'was answered as done, and never saved');
    // The checks of bosses, cups and trades hold these to their own records.
    if (isOutsideSaves(told.type === 'shown' ? told.mark : action.pressed)) continue;
    // An old button shows the end again, but only if some press has made it.
    if (told.type === 'ended' && !effect && !isSpent && !LOOKS.includes(action.verb))
      complain('lost', 'was answered as done, and never saved');
    if (told.type !== 'shown' || action.verb === ECHO) continue;

    const span = spans.get(told.mark);
    if (!span) complain('lost', 'was answered with a state that was never saved');
    else if (!effect && mustCount(action, told.mark))
      complain('lost', 'was answered as done, and never saved');
    else if (span.last < seen) complain('lost', 'was answered with an older state than one shown before');
  }
  return new Set(effects.keys());
}

function spansOf(versions: Version[]): Map<Mark, Span> {
  const spans = new Map<Mark, Span>();
  for (const { index, marks } of versions) {
    for (const mark of marks) {
      // An old button goes on showing a duel's result while the next duel is fought.
      const last = mark.endsWith(':over') ? Number.POSITIVE_INFINITY : index;
      spans.set(mark, { first: spans.get(mark)?.first ?? index, last });
    }
  }
  return spans;
}

/** Whether an answer that shows `mark` can only mean "done". An old button shows the current state too. */
function mustCount({ verb, pressed, told }: Action, mark: Mark): boolean {
  // An egg that hatches spends a Merge's Confirm, and no other button.
  if (verb === 'creatures-merge') return !told.text.includes(english('creatures.stale'));
  if (mark.startsWith('challenge:')) return true;
  if (['wild', 'challenge', 'duel-rematch'].includes(verb)) return mark.endsWith(':over');
  if (LOOKS.includes(verb)) return false;
  return pressed ? pressed === mark : verb in MOVES;
}

function checkCounted(action: Action, effect: Version, before: Version | undefined, complain: Find): void {
  const { verb, pressed, told, replayed } = action;
  if (!FIRST_LINES[verb]?.test(effect.lines[0] ?? '')) complain('wrong', `logged "${effect.lines[0]}"`);
  // A challenge stands in the other player's save. The duel that it becomes has its id.
  const wasLive =
    verb === 'duel-accept'
      ? pressed === `challenge:${effect.duelStep?.id}`
      : before?.marks.includes(pressed ?? '');
  if (pressed && !wasLive && !isOutsideSaves(pressed))
    complain('doubled', 'counted, though its button was spent');

  if (told.type === 'refused' || told.type === 'not-done' || (told.type === 'closed' && !replayed)) {
    complain('wrong', 'was turned down, and counted all the same');
  }
  if ((told.type !== 'shown' && told.type !== 'ended') || replayed) return;
  if (isOutsideSaves(told.type === 'shown' ? told.mark : pressed)) return;
  if (told.type === 'shown' && (!effect.marks.includes(told.mark) || before?.marks.includes(told.mark))) {
    complain('wrong', 'was answered with another state than the one it made');
  }
  // These two are shown in other words than the log's.
  if (verb === 'boss-join' || verb === 'boss-opening') return;
  // The eggs of a Merge share one line.
  const story = (verb.startsWith('creatures-') ? effect.lines.slice(0, 1) : storyOf(effect))
    .map(plain)
    // The log counts the lair's rooms from 0, and a message from 1.
    .map((line) =>
      line.replace(/(?<= (?:completed|died in|tiptoes out of) room )\d+/, (room) => `${Number(room) + 1}`),
    )
    .join('\n');
  if (!told.text.includes(story)) complain('wrong', `logged "${story}", but showed "${told.text}"`);
  if (effect.hp !== undefined && !RegExp(`\\*\\*Player\\d+\\*\\* ${effect.hp}\\b`).test(told.text)) {
    complain('wrong', `left ${effect.hp} HP by the log, but showed "${told.text}"`);
  }
}

/** The lines that an answer must show. Cards, recaps and the start of a long story are for the log alone. */
function storyOf({ lines, duelStep }: Version): string[] {
  const first = lines.findIndex((line) => / wins the toss| steps into the maze/.test(line));
  const told = lines
    .slice(Math.max(0, first))
    .filter((line, index, all) => !isPassedLevel(line, all[index + 1]));
  if (duelStep && !duelStep.over) return told.slice(-4);
  const closing = duelStep ? / defeated | forfeits\.$/ : / is slain by | calls it a day/;
  const end = told.findLastIndex((line) => closing.test(line)) + 1 || told.length;
  return told.slice(0, end).slice(duelStep ? (duelStep.isTeam ? -2 : -4) : -9);
}

/** Of several levels at once, only the last is shown. */
function isPassedLevel(line: string, next = ''): boolean {
  const [, creature, level] = /^(.+) leveled to (\d+)!$/.exec(line) ?? [];
  return next === `${creature} leveled to ${Number(level) + 1}!`;
}
