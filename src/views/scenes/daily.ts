import { dayOf, startOf } from '../../game/calendar.js';
import { type DailyResult, type DailyTry, floorsFinished, scoreSoFar } from '../../game/daily/try.js';
import { hasJustArrived } from '../../game/maze/map.js';
import { anyoneButton, button, rows } from '../buttons.js';
import type { Message } from '../message.js';
import { COLOURS } from '../parts.js';
import { bold, countdown, counted, dotted, isoDate, paragraphs } from '../text.js';
import { control, hatchControls, offers, runControls } from './controls.js';
import { describeEndedRun, describeRun, runFooter } from './dungeon.js';
import type { Scene } from './scene.js';

const ENDINGS: Record<DailyResult['ending'], { emoji: string; words: string }> = {
  escaped: { emoji: '🌅', words: 'Escaped' },
  died: { emoji: '💀', words: 'Slain' },
  dark: { emoji: '🌑', words: 'Lost in the dark' },
  quit: { emoji: '🏕️', words: 'Turned back' },
};

export function dailyScene(scene: Scene): Message {
  const daily = scene.save.daily as DailyTry;
  if (daily.result) return endedScene(scene, daily, daily.result);
  const { run, torch, floors } = daily;
  const { rules } = scene.content;
  const briefing = [
    `Escape ${counted(floors.length, 'floor')} before your torch burns out. One try, the same for everyone.`,
    `-# A kill scores its HP, a floor ${rules.daily.floorScore}, and each torch move left on escape ${rules.daily.torchScore}. Death halves it all.`,
  ];
  const late = daily.day < dayOf(scene.now);
  const unmoved = run.hero.level === 1 && hasJustArrived(run.floor);
  const light =
    torch > 0
      ? `🔥 Torch: **${counted(torch, 'move')}** left`
      : '🌑 The torch is out: this fight is the last.';
  return {
    embeds: [
      {
        color: run.enemy ? COLOURS.fight : COLOURS.daily,
        title: dotted(
          run.enemy ? '⚔️ Fight' : '🔥 Daily dungeon',
          `Floor ${run.hero.level} of ${floors.length}`,
        ),
        description: paragraphs(
          late ? `⏳ This is your unfinished try of ${dateOf(daily)}.` : unmoved ? briefing : '',
          [light, describeRun(scene, run), `-# ${nextLine(scene, daily)}`],
        ),
        footer: runFooter(run, `Score ${scoreSoFar(daily, rules)}`, streakOf(scene)),
      },
    ],
    components: rows(...runControls(scene, run), unmoved ? [control(scene, 'maze')] : []),
  };
}

function endedScene(scene: Scene, daily: DailyTry, { ending, score }: DailyResult): Message {
  const { rules } = scene.content;
  const sum = dotted(
    `${daily.run.score} for kills`,
    `${floorsFinished(daily) * rules.daily.floorScore} for floors`,
    ending === 'escaped' ? `${daily.torch * rules.daily.torchScore} for the torch` : '',
    ending === 'died' || ending === 'quit' ? 'Halved' : '',
  );
  const share = button(
    { topic: 'share', users: [scene.userId], verb: 'daily', number: daily.day },
    { label: 'Share', style: 'main' },
  );
  return {
    embeds: [
      {
        color: ending === 'escaped' ? COLOURS.gold : COLOURS.over,
        title: dotted(`${ENDINGS[ending].emoji} ${ENDINGS[ending].words}`, 'Daily dungeon'),
        description: describeEndedRun(
          scene,
          daily.run,
          `**Score ${score}**`,
          `-# ${sum}`,
          nextLine(scene, daily),
        ),
        footer: { text: streakOf(scene) },
      },
    ],
    components: rows([share, ...hatchControls(scene)], offers(scene)),
  };
}

/** Says how a try went, and nothing of the way, the rooms or the enemies. */
export function shareMessage(scene: Scene, daily: DailyTry, { ending, score }: DailyResult): Message {
  const finished = floorsFinished(daily);
  const floors = daily.floors.map((_, floor) => {
    const kills = daily.kills[floor];
    if (kills === undefined) return `Floor ${floor + 1} ❔`;
    return `Floor ${floor + 1} ${floor < finished ? '✅' : ENDINGS[ending].emoji} ${'⚔️'.repeat(kills)}`.trimEnd();
  });
  const kills = daily.kills.reduce((sum, count) => sum + count, 0);
  const summary = dotted(
    ENDINGS[ending].words,
    `${finished} of ${counted(floors.length, 'floor')}`,
    counted(kills, 'kill'),
  );
  return {
    embeds: [
      {
        color: ending === 'escaped' ? COLOURS.gold : COLOURS.daily,
        title: dotted('🔥 Daily dungeon', dateOf(daily)),
        description: paragraphs([`${bold(scene.save.name)} scored **${score}**`, summary], floors),
        footer: { text: streakOf(scene) },
      },
    ],
    components: rows([anyoneButton('daily', { label: 'Play today’s', emoji: '🔥' })]),
  };
}

export function nextDungeon(day: number): string {
  return `The next dungeon opens ${countdown(startOf(day + 1))}.`;
}

function nextLine({ now }: Scene, { day, result }: DailyTry): string {
  if (day >= dayOf(now)) return nextDungeon(day);
  return result ? 'Today’s dungeon is open!' : 'Today’s dungeon is waiting for when this try ends.';
}

function dateOf({ day }: DailyTry): string {
  return isoDate(startOf(day));
}

function streakOf({ save: { records } }: Scene): string {
  return `Streak: ${counted(records.streak?.days ?? 1, 'day')}`;
}
