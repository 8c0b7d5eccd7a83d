import type { Content } from '../game/content.js';
import { hitDamage } from '../game/creatures/attack.js';
import { expFor } from '../game/creatures/creature.js';
import { DUEL_MOVES, type Duel, other, SEATS, type Seat, type Side } from '../game/creatures/duel.js';
import type { Duelist } from '../pictures/picture.js';
import type { DuelResult } from '../play/duel-rewards.js';
import { type DuelRecord, ownedLabel } from '../saves/duel.js';
import type { Words } from '../words/words.js';
import { encodePress, type Press, topic, type VerbOf } from './button-ids.js';
import { button, confirmRows, placesMenu, rows } from './buttons.js';
import { kindOf, subjectOf } from './card.js';
import { withHatching } from './hatching.js';
import { labelText, shownLines, storyLines } from './lines.js';
import { illustrated, type Message } from './message.js';
import { allyHp, COLOURS, foeHp } from './parts.js';
import { bold, dotted, paragraphs, plain } from './text.js';

/** `ask` is the Forfeit button, which asks first. */
export const DUEL = topic('duel', [...DUEL_MOVES, 'accept', 'decline', 'rematch', 'ask']);

const MOST_CHART_POINTS = 64;

export function duelMessage(t: Words, shown: DuelResult, content: Content): Message {
  const { result } = shown.record.duel;
  return result
    ? withHatching(t, resultMessage(t, shown, result), shown.hatched, content)
    : liveMessage(t, shown, content);
}

function liveMessage(t: Words, { record, duelists, news = [] }: DuelResult, content: Content): Message {
  const { sides, mover, moves } = record.duel;
  const id = (verb: VerbOf<typeof DUEL>): string =>
    encodePress(DUEL, { users: duelists, turn: record.id, verb, number: record.turn });
  const turn = t('duel.turn', { turn: Math.floor(moves / 2) + 1, turns: content.rules.duels.turnLimit });
  return {
    embeds: [
      {
        color: COLOURS.fight,
        title: titleOf(t, record),
        description: paragraphs(
          [...new Set(shownLines(t, news))],
          SEATS.flatMap((seat) => [fighterLine(t, record, seat), ...sideLines(t, sides[seat])]),
          storyLines(t, record.story),
          [
            t('duel.yourMove', { hero: bold(record.names[mover] ?? '') }),
            `-# ${choiceLine(t, record.duel, content)}`,
          ],
        ),
        footer: { text: dotted(turn, levelsOf(t, record)) },
      },
    ],
    picturesFollow: true,
    components: rows(
      [
        button(id('attack'), { label: t('button.attack'), style: 'danger' }),
        button(id('screech'), { label: t('button.screech'), style: 'main' }, sides[mover].screeches > 0),
        button(id('auto'), { label: t('button.auto') }),
      ],
      [
        button(id('ask'), { label: t('button.forfeit') }),
        ...(record.rung === null ? [button(id('hurry'), { label: t('button.hurry') })] : []),
      ],
    ),
  };
}

/** What an attack deals now, and how many screeches it takes to make that more. */
function choiceLine(t: Words, { sides, mover }: Duel, { rules }: Content): string {
  const { creature, screeches } = sides[mover];
  const after = (times: number): number =>
    hitDamage(creature.attack, sides[other(mover)].creature.defence - times * rules.duels.screechDrop);
  const damage = after(0);
  if (screeches === 0) return t('duel.choice.attack', { damage });
  if (after(screeches) === damage) return t('duel.choice.tooTough', { damage });
  const times = after(1) > damage ? 1 : screeches;
  return t('duel.choice.screech', { damage, times, later: after(times) });
}

export function forfeitPrompt(t: Words, press: Press): Message {
  return {
    embeds: [{ color: COLOURS.over, title: t('forfeit.title'), description: t('forfeit.cost') }],
    components: confirmRows(t, encodePress(DUEL, { ...press, verb: 'forfeit' })),
  };
}

function resultMessage(
  t: Words,
  { record, duelists, news = [] }: DuelResult,
  { winner }: NonNullable<Duel['result']>,
): Message {
  const { sides, moves } = record.duel;
  const lostToWild = record.rung !== null && winner === 1;
  // The last blow and the fall; the chart tells the rest.
  const closing = { ...record.story, events: record.story.events.slice(-4) };
  const embed = {
    color: lostToWild ? COLOURS.over : COLOURS.gold,
    title: titleOf(t, record),
    description: paragraphs(
      [...new Set(shownLines(t, news))],
      t('duel.winner', { creature: plain(labelText(t, ownedLabel(record, winner))) }),
      SEATS.map((seat) => fighterLine(t, record, seat)),
      storyLines(t, closing),
      [...shownLines(t, record.rewards?.slice(-8) ?? []), lostToWild ? adviceFor(t, record) : ''],
    ),
    footer: { text: dotted(t('duel.moves', { moves }), levelsOf(t, record), t('duel.seeLog')) },
  };
  const label = t(record.rung !== null && !lostToWild ? 'button.nextRung' : 'button.rematch');
  const again = button(encodePress(DUEL, { users: duelists, turn: record.id, verb: 'rematch' }), {
    label,
    style: 'main',
  });
  const [won, lost] = [sides[winner].creature, sides[other(winner)].creature];
  return illustrated(
    { embeds: [embed], components: rows(placesMenu(t, ['duel']), [again]) },
    embed,
    'image',
    {
      name: 'duel.png',
      description: t('alt.duel', {
        winner: kindOf(t, won),
        winnerHp: won.hp,
        loser: kindOf(t, lost),
        loserHp: lost.hp,
      }),
      picture: {
        type: 'duel',
        sides: [duelistOf(t, sides[0], winner === 0), duelistOf(t, sides[1], winner === 1)],
        winner,
        words: { hp: t('picture.hp') },
      },
    },
  );
}

function titleOf(t: Words, { rung }: DuelRecord): string {
  return rung === null ? t('duel.title') : t('duel.title.wild', { rung });
}

/** After a loss on the ladder. Never screeching is the usual cause. */
function adviceFor(t: Words, { terms, duel }: DuelRecord): string {
  if (terms.mode === 'quick') return t('duel.advice.live');
  return t(duel.sides[0].screeches > duel.sides[1].screeches ? 'duel.advice.screech' : 'duel.advice.train');
}

function fighterLine(t: Words, record: DuelRecord, seat: Seat): string {
  const { creature } = record.duel.sides[seat];
  const hp = record.names[seat] === null ? foeHp : allyHp;
  return `${creature.special ? '✨ ' : ''}${hp(t, labelText(t, ownedLabel(record, seat)), creature)}`;
}

function sideLines(t: Words, { creature, screeches, control }: Side): string[] {
  const { level, attack, defence, exp } = creature;
  const tactics = control === 'auto' ? t('duel.onAuto') : t('duel.screeches', { screeches });
  const holdsBack = exp >= expFor(level + 1);
  return [
    `-# ${dotted(t('duel.stats', { level, attack, defence }), tactics)}`,
    holdsBack ? `-# ${t('duel.holdsBack', { level })}` : '',
  ];
}

function levelsOf(t: Words, { rung, terms }: DuelRecord): string {
  return rung === null ? t(`duel.levels.${terms.levels}`) : '';
}

function duelistOf(t: Words, { creature, trail }: Side, won: boolean): Duelist {
  const { hp, maxHp, level } = creature;
  const points = Math.min(trail.length, MOST_CHART_POINTS);
  const stride = (trail.length - 1) / Math.max(1, points - 1);
  const words = {
    outcome: t(won ? 'picture.winner' : hp > 0 ? 'picture.forfeited' : 'picture.fainted'),
    hp: t('picture.hpLeft', { hp, maxHp }),
    level: t('picture.level', { level }),
  };
  const chart = Array.from({ length: points }, (_, point) => trail[Math.round(point * stride)] ?? 0);
  return { subject: subjectOf(creature), words, maxHp, hp: chart };
}
