import type { Adventure } from '../../game/adventure.js';
import { rows } from '../buttons.js';
import { kindOf, subjectOf } from '../card.js';
import { withHatching } from '../hatching.js';
import { illustrated, type Message } from '../message.js';
import { COLOURS } from '../parts.js';
import { bold, paragraphs, plain } from '../text.js';
import { control } from './controls.js';
import { dailyScene } from './daily.js';
import { lairScene } from './lair.js';
import { mazeScene } from './maze.js';
import type { Scene } from './scene.js';

const SCENES: Record<Adventure, (scene: Scene) => Message> = {
  maze: mazeScene,
  lair: lairScene,
  daily: dailyScene,
};

const OUTDATED = '-# That button was out of date, so it made no move. This is where you are.';

export function sceneMessage(scene: Scene): Message {
  const message = withHatching(SCENES[scene.adventure](scene), scene.hatched, scene.content);
  const content = paragraphs([...scene.news.map(plain), scene.outdated ? OUTDATED : '']);
  const whole = content ? { ...message, content } : message;
  return scene.welcome ? withWelcome(whole, scene) : whole;
}

function withWelcome(message: Message, { save, adventure }: Scene): Message {
  const goal = adventure === 'maze' ? '**Press a direction** to look for the way out.' : '';
  const embed = {
    color: COLOURS.creature,
    title: 'Welcome to Crittercrawl!',
    description: paragraphs([
      `${bold(save.creature.species)} has decided to follow you. It sniffs out monsters and fights your duels.`,
      goal,
      '-# `/start starter:` picks another, until your first kill. `/help` explains the rest.',
    ]),
  };
  return illustrated({ ...message, embeds: [embed, ...message.embeds] }, embed, 'thumbnail', {
    name: 'starter.png',
    description: `A portrait of ${kindOf(save.creature)}`,
    picture: { type: 'portrait', subject: subjectOf(save.creature) },
  });
}

export function quitPrompt(scene: Scene): Message {
  const { maze } = scene.save;
  const questions: Record<Adventure, [string, string]> = {
    maze: [
      'End this run?',
      `You are on level ${maze.hero.level} with a score of ${maze.score}. The next run starts at level 1.`,
    ],
    lair: ['Leave the lair?', 'The next attempt starts at the first room.'],
    daily: [
      'Give up the daily dungeon?',
      'There is no second try, and quitting halves your score. Playing until the torch is out keeps it whole.',
    ],
  };
  const [title, cost] = questions[scene.adventure];
  return {
    embeds: [{ color: COLOURS.over, title, description: `${cost} Your creatures and records stay.` }],
    components: rows([control(scene, 'quit'), control(scene, 'look')]),
  };
}
