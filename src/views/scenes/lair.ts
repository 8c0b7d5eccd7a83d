import { dayOf } from '../../game/calendar.js';
import type { Monster } from '../../game/lair/battle.js';
import { type Raid, starsOf } from '../../game/lair/raid.js';
import { rows } from '../buttons.js';
import { illustrated, type Message } from '../message.js';
import { allyHp, COLOURS, foeHp, storyLines } from '../parts.js';
import { counted, dotted, paragraphs } from '../text.js';
import { control, hatchControls, offers } from './controls.js';
import type { Scene } from './scene.js';

export function lairScene(scene: Scene): Message {
  const raid = scene.save.lair as Raid;
  if (raid.ending) return endedScene(scene, raid);
  const { player, monster, lair, room } = raid;
  const eggWaits = scene.save.records.lairDay !== dayOf(scene.now);
  const embed = {
    color: COLOURS.lair,
    title: dotted('🐉 The lair', `Battle ${room + 1} of ${lair.rooms.length}`),
    description: paragraphs(
      [playerLine(scene, raid), foeHp(monster.name, monster), threatLine(monster)],
      storyLines(scene.save.stories.lair),
      `-# ${dotted(`Attack ${player.damage}`, `Heal +${player.heal}`, 'No maximum HP')}`,
    ),
    footer: {
      text: dotted(
        `Turns taken: ${raid.turns}`,
        parOf(raid),
        eggWaits ? 'Win for today’s egg; at par it is a lucky one' : '',
      ),
    },
  };
  const message = {
    embeds: [embed],
    components: rows([control(scene, 'attack'), control(scene, 'heal'), control(scene, 'maze')]),
  };
  if (!scene.events.some((event) => event.type === 'met-monster')) return message;
  const { name, icon, colour } = monster;
  return illustrated(message, embed, 'thumbnail', {
    name: 'monster.png',
    description: `A portrait of ${name}`,
    picture: { type: 'portrait', subject: { name, icon, colour, special: false } },
  });
}

function endedScene(scene: Scene, raid: Raid): Message {
  const won = raid.ending === 'won';
  const stars = starsOf(raid, scene.content.rules);
  const titles = {
    won: `${'⭐'.repeat(stars)} The treasure is yours!`,
    died: '💀 Slain in the lair',
    quit: '🏕️ You left the lair',
  };
  const again = won && stars === 3 ? [] : [control(scene, 'lair', { label: 'Try again', style: 'main' })];
  const fighters = [playerLine(scene, raid), won ? '' : foeHp(raid.monster.name, raid.monster)];
  return {
    embeds: [
      {
        color: won ? COLOURS.gold : COLOURS.over,
        title: titles[raid.ending ?? 'quit'],
        description: paragraphs(fighters, storyLines(scene.save.stories.lair), advice(raid, stars)),
        footer: { text: dotted(`Turns taken: ${raid.turns}`, parOf(raid)) },
      },
    ],
    components: rows([...again, ...hatchControls(scene)], offers(scene)),
  };
}

function advice({ ending, lair: { par } }: Raid, stars: number): string {
  if (ending === 'died') return '💡 There is no maximum HP in the lair. When is healing cheapest?';
  if (ending !== 'won' || par === null) return '';
  return stars === 3
    ? 'Nobody can do it faster.'
    : `💡 It can be done in ${counted(par, 'turn')}, for three stars. As a day’s first win, that makes the egg a lucky one.`;
}

/** The lair has no maximum HP: the bar is full from the starting HP up. */
function playerLine({ save, content }: Scene, { player }: Raid): string {
  return allyHp(save.name, { hp: player.hp, maxHp: content.hero.hp }, `${player.hp}`);
}

function threatLine({ damage, enraged, enrageBelow }: Monster): string {
  if (enraged) return `💢 It is enraged, and hits for **${damage}**.`;
  // Below 1 HP it is dead.
  if (enrageBelow <= 1) return `It hits for **${damage}**, and never enrages.`;
  return `It hits for **${damage}**. Below ${enrageBelow} HP it enrages, and hits for ${damage * 2}.`;
}

function parOf({ lair: { par } }: Raid): string {
  return par === null ? '' : `Par ${par}`;
}
