import type { Content } from '../game/content.js';
import { hitDamage } from '../game/creatures/attack.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { type Duel, type DuelMove, other, SEATS, type Seat, type Side } from '../game/creatures/duel.js';
import type { Duelist } from '../pictures/picture.js';
import type { Bout, Duelists } from '../saves/bout.js';
import { anyoneButton, type Button, button, creaturesButton, type Face, rows } from './buttons.js';
import { kindOf, subjectOf } from './card.js';
import { ownedLabel } from './duel-lines.js';
import { withHatching } from './hatching.js';
import { illustrated, type Message } from './message.js';
import { allyHp, COLOURS, foeHp, storyLines } from './parts.js';
import { bold, counted, dotted, paragraphs, plain } from './text.js';

/** A duel as it stands, and who may press its buttons. */
export interface Ringside {
  bout: Bout;
  duelists: Duelists;
  /** From an egg that this very move has won. */
  hatched: CuteCreature | null;
  /** When a duel begins: how its players' earlier ones ended, if they were not there to see it. */
  news?: string[];
}

const FACES: Record<DuelMove, Face> = {
  attack: { label: 'Attack', style: 'danger' },
  screech: { label: 'Screech', style: 'main' },
  auto: { label: 'Auto' },
  hurry: { label: 'Hurry' },
  forfeit: { label: 'Forfeit' },
};

export const FINISH_FIRST = 'You are in a duel already. Finish or forfeit this one, then challenge them.';
export const CHALLENGE_WAITS = '-# Your open challenge can’t be accepted until this duel is over.';

const MOST_CHART_POINTS = 64;

export function duelMessage(ringside: Ringside, content: Content): Message {
  const { result } = ringside.bout.duel;
  if (!result) return liveMessage(ringside, content);
  return withHatching(resultMessage(ringside, result), ringside.hatched, content);
}

/** A new message, since an edit notifies nobody. */
export function acceptedMessage(ringside: Ringside, content: Content): Message {
  const [challenger, rival] = ringside.duelists;
  const words = `<@${challenger}>, <@${rival}> accepted your challenge!`;
  return { ...duelMessage(ringside, content), content: words, pings: [challenger] };
}

function liveMessage({ bout, duelists, news = [] }: Ringside, { rules }: Content): Message {
  const { sides, mover, moves } = bout.duel;
  const { creature, screeches } = sides[mover];
  const { defence } = sides[other(mover)].creature;
  const afterScreech = hitDamage(creature.attack, defence - rules.duels.screechDrop);
  const later = screeches > 0 ? ` Screech instead, and later ones hit for ${afterScreech}.` : '';
  const choice = `An attack hits for ${hitDamage(creature.attack, defence)}.${later}`;
  const move = (verb: DuelMove, enabled = true): Button =>
    button({ topic: 'duel', users: duelists, turn: bout.id, verb, number: bout.turn }, FACES[verb], enabled);
  return {
    embeds: [
      {
        color: COLOURS.fight,
        title: titleOf(bout),
        description: paragraphs(
          news.map(plain),
          SEATS.flatMap((seat) => [fighterLine(bout, seat), `-# ${sideLine(sides[seat])}`]),
          storyLines(bout.story),
          [`${bold(bout.names[mover] ?? '')}, your move.`, `-# ${choice}`],
        ),
        footer: {
          text: dotted(`Turn ${Math.floor(moves / 2) + 1} of ${rules.duels.turnLimit}`, levelsOf(bout)),
        },
      },
    ],
    components: rows(
      [move('attack'), move('screech', screeches > 0)],
      [move('auto'), ...(bout.rung === null ? [move('hurry')] : []), move('forfeit')],
    ),
  };
}

function resultMessage(
  { bout, duelists, hatched, news = [] }: Ringside,
  { winner }: NonNullable<Duel['result']>,
): Message {
  const { sides, moves } = bout.duel;
  const lostToWild = bout.rung !== null && winner === 1;
  const embed = {
    color: lostToWild ? COLOURS.over : COLOURS.gold,
    title: titleOf(bout),
    description: paragraphs(
      news.map(plain),
      `🏆 ${bold(`${ownedLabel(bout, winner)} wins!`)}`,
      SEATS.map((seat) => fighterLine(bout, seat)),
      storyLines(closingStory(bout)),
      [...(bout.spoils ?? []).slice(-8).map(plain), lostToWild ? adviceFor(bout) : ''],
    ),
    footer: { text: dotted(counted(moves, 'move'), levelsOf(bout), '/log has every blow') },
  };
  const label = bout.rung !== null && !lostToWild ? 'Next rung' : 'Rematch';
  const again = button(
    { topic: 'duel', users: duelists, turn: bout.id, verb: 'rematch' },
    { label, style: 'main' },
  );
  const message = {
    embeds: [embed],
    components: rows([
      again,
      anyoneButton('hero', { label: 'Adventure', emoji: '🧭' }),
      ...(hatched || lostToWild ? [creaturesButton(duelists[0])] : []),
    ]),
  };
  const [won, lost] = [sides[winner].creature, sides[other(winner)].creature];
  return illustrated(message, embed, 'image', {
    name: 'duel.png',
    description: `A chart of both creatures' HP over the duel. ${kindOf(won)} wins with ${won.hp} HP left, against ${kindOf(lost)} with ${lost.hp}.`,
    picture: {
      type: 'duel',
      sides: [duelistOf(sides[0], winner === 0), duelistOf(sides[1], winner === 1)],
      winner,
      words: { hp: 'HP' },
    },
  });
}

function titleOf({ rung }: Bout): string {
  return rung === null ? '🥊 Duel' : `🌿 Wild ladder · Rung ${rung}`;
}

/** After a loss on the ladder. Never screeching is the usual cause. */
function adviceFor({ terms, duel }: Bout): string {
  if (terms.mode === 'quick') return '💡 In a live `/duel` you can Screech, which cracks a tough defence.';
  const unused = duel.sides[0].screeches > duel.sides[1].screeches;
  return unused
    ? '💡 Try a Screech or two first: it cracks a tough defence.'
    : '💡 Kills in the `/maze` train your creature, and another species may suit this rung better.';
}

/** The last blow and the fall; the chart tells the rest. */
function closingStory({ story }: Bout): Bout['story'] {
  return { lines: story.lines.slice(-4), fresh: story.fresh };
}

function fighterLine(bout: Bout, seat: Seat): string {
  const { creature } = bout.duel.sides[seat];
  const hp = bout.names[seat] === null ? foeHp : allyHp;
  return `${creature.special ? '✨ ' : ''}${hp(ownedLabel(bout, seat), creature)}`;
}

function sideLine({ creature, screeches, control }: Side): string {
  const tactics = control === 'auto' ? 'On Auto' : counted(screeches, 'screech', 'screeches');
  return dotted(`Level ${creature.level}`, `ATK ${creature.attack}`, `DEF ${creature.defence}`, tactics);
}

function levelsOf({ rung, terms }: Bout): string {
  if (rung !== null) return '';
  return terms.levels === 'matched' ? 'Matched levels' : 'Real levels';
}

function duelistOf({ creature, trail }: Side, won: boolean): Duelist {
  const points = Math.min(trail.length, MOST_CHART_POINTS);
  const stride = (trail.length - 1) / Math.max(1, points - 1);
  const hp = Array.from({ length: points }, (_, point) => trail[Math.round(point * stride)] ?? 0);
  const outcome = won ? 'Winner' : creature.hp > 0 ? 'Forfeited' : 'Fainted';
  const words = { outcome, hp: `${creature.hp}/${creature.maxHp} HP`, level: `Level ${creature.level}` };
  return { subject: subjectOf(creature), words, maxHp: creature.maxHp, hp };
}
