import { type Range, STRIKES } from '../../game/content.js';
import type { Enemy } from '../../game/maze/enemy.js';
import { columnOf, exitsOf, hasJustArrived, rowOf, type seenAt } from '../../game/maze/map.js';
import type { Run } from '../../game/maze/run.js';
import { sniff } from '../../game/maze/sniff.js';
import { STRIKE_NAMES } from '../lines.js';
import { allyHp, foeHp, storyLines } from '../parts.js';
import { counted, dotted, paragraphs, plain } from '../text.js';
import { seenRows } from '../text-map.js';
import type { Scene } from './scene.js';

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

const SIGHTS = [
  'Water drips somewhere, slightly out of time.',
  'Chalked on the wall: "Not this way." No arrow.',
  'A skeleton sits here, still holding its map upside down.',
  'The moss glows, but only while you look away.',
  'Someone has swept this room. Recently.',
  'Claw marks on the ceiling. On the ceiling.',
  'A draught smells of soup.',
  'One boot stands in the corner, waiting.',
  'The echo answers before you speak.',
  'A spider is charging rent on the doorway.',
  'Mushrooms grow in a suspiciously neat row.',
  'A statue points firmly in two directions.',
  'The floor is warm. Best not to ask.',
  'An empty chest, with a note: "Sorry."',
  'Tiny footprints go in a circle, then stop.',
  'A portrait of a goblin. It is quite good.',
  'The bats are asleep. Keep it that way.',
];

/** The body of a maze or daily scene: the fight if there is one, or else the map. */
export function describeRun(scene: Scene, run: Run): string {
  const hero = allyHp(scene.save.name, run.hero);
  const story = scene.save.stories[scene.adventure];
  if (run.enemy) {
    const fighters = [hero, foeHp(run.enemy.name, run.enemy), intentLine(run.enemy)];
    return paragraphs(fighters, storyLines(story), strikeLines(scene));
  }
  // A step into an empty room is the one move with nothing to tell.
  const uneventful = story.fresh === 1 && !hasJustArrived(run.floor);
  const sight = SIGHTS[(run.floor.position * 7 + run.hero.level * 3) % SIGHTS.length];
  return paragraphs(
    hero,
    [...emojiMap(run), `-# ${placeLine(run)}`, scentLine(scene, run)],
    [...storyLines(story), uneventful ? `*${sight}*` : ''],
  );
}

/** In a fight there is no map, so the footer says where it is. */
export function runFooter(run: Run, ...facts: string[]): { text: string } {
  return { text: paragraphs([run.enemy ? placeLine(run) : '', dotted(...facts)]) };
}

export function describeEndedRun(scene: Scene, run: Run, ...closing: string[]): string {
  const story = storyLines(scene.save.stories[scene.adventure]);
  return paragraphs(allyHp(scene.save.name, run.hero), story, closing);
}

function emojiMap({ floor }: Run): string[] {
  return seenRows(floor).map((row) => row.map((seen) => TILES[seen]).join(''));
}

function placeLine({ floor: { position } }: Run): string {
  return `Row ${rowOf(position) + 1}, column ${columnOf(position) + 1}. Exits: ${exitsOf(position).join(', ')}.`;
}

function scentLine({ save, content }: Scene, run: Run): string {
  const { monsters, finishNear } = sniff(run.floor, content.rules);
  const smell = monsters === 0 ? 'no monsters' : `**${counted(monsters, 'monster')}**`;
  const finish = finishNear
    ? `, and the **finish** within ${counted(content.rules.maze.sniffSteps, 'step')}!`
    : '.';
  return `🐾 ${plain(save.creature.species)} smells ${smell} next door${finish}`;
}

function intentLine({ intent }: Enemy): string {
  const plan = intent.strike === 'attack' ? 'attack' : `cast ${STRIKE_NAMES[intent.strike]}`;
  return `It is about to ${plan} for **${span(intent)}**.`;
}

/** Two to a line, which is what fits a phone. */
function strikeLines({ content }: Scene): string[] {
  const strikes = STRIKES.map((strike) => `${STRIKE_NAMES[strike]} ${span(content.rules.maze.hero[strike])}`);
  return [`-# ${dotted(...strikes.slice(0, 2))}`, `-# ${dotted(...strikes.slice(2))}`];
}

function span({ min, max }: Range): string {
  return min === max ? `${min}` : `${min}–${max}`;
}
