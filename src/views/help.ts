import { anyoneButton, rows } from './buttons.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { paragraphs } from './text.js';

const GUIDE = paragraphs(
  'Press the buttons, or type the commands. Every move is saved, and `/hero` brings your scene back.',
  [
    '🧭 **The maze** `/maze`',
    '`/explore` to find the way out. Meet monsters with `/fight`, `/spell` or `/run`, and `/heal` once a level. Kills train your creature and drop eggs.',
  ],
  ['🔥 **The daily dungeon** `/daily`', 'One try a day, the same for everyone. Escape for an egg.'],
  ['🐉 **The lair** `/lair`', 'A puzzle with no dice: attack or heal. The day’s first win gives an egg.'],
  [
    '🥊 **Duels** `/duel`',
    'Challenge a friend, or leave the user out to climb the wild ladder. Screech to crack a tough defence. `/creatures` picks who fights.',
  ],
  '-# `/top` boards · `/log` your story · `/start` rename · `/quit` end an adventure · `/data` export or erase what is stored',
);

export function helpMessage(): Message {
  return {
    embeds: [
      {
        color: COLOURS.calm,
        title: 'How to play Crittercrawl',
        description: GUIDE,
        footer: { text: 'Icons by Lorc, Delapouite and others · game-icons.net · CC BY 3.0' },
      },
    ],
    components: rows([anyoneButton('hero', { label: 'Play', style: 'main' })]),
  };
}
