import { type Range, STRIKES } from '../../game/content.js';
import { columnOf, exitsOf, hasJustArrived, rowOf, type seenAt, seenRows } from '../../game/maze/map.js';
import type { Run } from '../../game/maze/run.js';
import { sniff } from '../../game/maze/sniff.js';
import type { Scene } from '../../play/scene.js';
import { ENGLISH, type MessageKey } from '../../words/catalog.js';
import type { Words } from '../../words/words.js';
import { storyLines } from '../lines.js';
import { allyHp, foeHp } from '../parts.js';
import { directionNames } from '../refusals.js';
import { dotted, paragraphs, plain } from '../text.js';

/** A visited room has been emptied, so `i` and `m` never show. */
const TILES: Record<ReturnType<typeof seenAt>, string> = {
  '*': '🤠',
  x: '🟦',
  s: '👣',
  f: '🏁',
  n: '⬜',
  i: '⬜',
  m: '⬜',
};

const SIGHTS = Object.keys(ENGLISH.messages).filter((key) => key.startsWith('sight.')) as MessageKey[];

/** The body of a maze or daily scene: the fight if there is one, or else the map. */
export function describeRun(t: Words, scene: Scene, run: Run): string {
  const hero = allyHp(t, scene.save.name, run.hero);
  const story = scene.save.stories[scene.adventure];
  if (run.enemy) {
    const { name, intent } = run.enemy;
    const plan = t('fight.intent', {
      strike: intent.strike,
      spell: t(`strike.${intent.strike}`),
      damage: span(intent),
    });
    return paragraphs(
      [hero, foeHp(t, t.enemy(name), run.enemy), plan],
      storyLines(t, story),
      strikeLines(t, scene),
    );
  }
  // A step into an empty room is the one move with nothing to tell.
  const uneventful = story.fresh === 1 && !hasJustArrived(run.floor);
  const sight = SIGHTS[(run.floor.position * 7 + run.hero.level * 3) % SIGHTS.length] as MessageKey;
  return paragraphs(
    hero,
    [...emojiMap(run), `-# ${placeLine(t, run)}`, scentLine(t, scene, run)],
    [...storyLines(t, story), uneventful ? `*${t(sight)}*` : ''],
  );
}

/** In a fight there is no map, so the footer says where it is. */
export function runFooter(t: Words, run: Run, ...facts: string[]): { text: string } {
  return { text: paragraphs([run.enemy ? placeLine(t, run) : '', dotted(...facts)]) };
}

export function describeEndedRun(t: Words, scene: Scene, run: Run, ...closing: string[]): string {
  return paragraphs(
    allyHp(t, scene.save.name, run.hero),
    storyLines(t, scene.save.stories[scene.adventure]),
    closing,
  );
}

function emojiMap({ floor }: Run): string[] {
  return seenRows(floor).map((row) => row.map((seen) => TILES[seen]).join(''));
}

function placeLine(t: Words, { floor: { position } }: Run): string {
  const exits = directionNames(t, exitsOf(position)).join(', ');
  return t('scene.place', { row: rowOf(position) + 1, column: columnOf(position) + 1, exits });
}

function scentLine(t: Words, { save, content: { rules } }: Scene, run: Run): string {
  const { monsters, finishNear } = sniff(run.floor, rules);
  const species = plain(save.creature.species);
  return t(finishNear ? 'scene.scent.finish' : 'scene.scent', {
    species,
    monsters,
    steps: rules.maze.sniffSteps,
  });
}

/** Two to a line, which is what fits a phone. */
function strikeLines(t: Words, { content }: Scene): string[] {
  const strikes = STRIKES.map(
    (strike) => `${t(`strike.${strike}`)} ${span(content.rules.maze.hero[strike])}`,
  );
  return [`-# ${dotted(...strikes.slice(0, 2))}`, `-# ${dotted(...strikes.slice(2))}`];
}

function span({ min, max }: Range): string {
  return min === max ? `${min}` : `${min}–${max}`;
}
