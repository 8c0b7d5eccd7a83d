import { startOf } from '../game/calendar.js';
import type { Spell, Strike } from '../game/content.js';
import type { GameEvent } from '../game/events.js';
import type { EggSource } from '../game/rewards.js';
import { counted, isoDate } from './text.js';

export const SPELL_NAMES: Record<Spell, string> = {
  magicMissile: 'Magic Missile',
  fireball: 'Fireball',
  thunderclap: 'Thunderclap',
};

export const STRIKE_NAMES: Record<Strike, string> = { attack: 'Attack', ...SPELL_NAMES };

const EGG_PLACES: Record<EggSource, string> = {
  kill: 'in the rubble',
  lair: 'under the treasure',
  daily: 'by the way out',
  wild: 'in the long grass',
};

/**
 * One line of plain text for each event, the same in a scene and in the log. People may parse the
 * lines that docs/rules.md lists, so those never change.
 */
export function narrate(events: GameEvent[], hero: string): string[] {
  return events.map((event) => lineFor(event, hero));
}

function lineFor(event: GameEvent, hero: string): string {
  switch (event.type) {
    case 'began-run':
      return `${hero} steps into the maze, with ${event.species} close behind.`;
    case 'moved':
      return `${hero} moves ${event.direction}.`;
    case 'met-wall':
      return `${hero} tries ${event.direction}, and walks into a wall.`;
    case 'ran':
      return `${hero} runs away ${event.direction}.`;
    case 'drank-potion':
      return event.amount > 0
        ? `${hero} finds a potion and gulps down ${event.amount} HP.`
        : `${hero} finds a potion and drinks it, in perfect health. Cherry.`;
    case 'met-enemy':
      return `${event.enemy} blocks the way, with ${event.hp} HP!`;
    case 'hero-struck':
      return blow(hero, event.strike, event.enemy, event.damage);
    case 'enemy-struck':
      return blow(event.enemy, event.strike, hero, event.damage);
    case 'slew':
      return `${hero} slays ${event.enemy}!`;
    case 'healed':
      return `${hero} heals for ${event.amount} HP.`;
    case 'reached-level':
      return `${hero} reaches level ${event.level}.`;
    case 'died':
      return `${hero} is slain by ${event.enemy}.`;
    case 'quit':
      return `${hero} calls it a day.`;

    case 'began-daily':
      return `${hero} lights a torch and enters the dungeon of ${isoDate(startOf(event.day))}.`;
    case 'torch-out':
      return `The torch gutters out, and ${hero} gropes home through the dark.`;
    case 'escaped':
      return `${hero} bursts out into the daylight!`;
    case 'scored-daily':
      return `${hero} scores ${event.score} in the dungeon of ${isoDate(startOf(event.day))}.`;

    case 'entered-lair':
      return `${hero} enters the lair.${event.description && ` The bards will say: ${sentence(event.description)}`}`;
    case 'entered-room':
      return sentence(event.description) || 'The next room.';
    case 'met-monster':
      return `${event.enemy} appears! ${sentence(event.description)}`.trimEnd();
    case 'enraged':
      return `${event.enemy} is enraged!`;
    case 'completed-room':
      return `${hero} completed room ${event.room}.`;
    case 'found-treasure':
      return `${hero} found the treasure: ${event.treasure}!`;
    case 'earned-stars':
      return `${hero} earns ${counted(event.stars, 'star')} for a win in ${counted(event.turns, 'turn')}.`;
    case 'died-in-room':
      return `${hero} died in room ${event.room}.`;
    case 'left-lair':
      return `${hero} tiptoes out of room ${event.room}.`;
    case 'the-end':
      return 'THE END';

    case 'gained-exp':
      return `${event.species} gained ${event.exp} experience!`;
    case 'levelled':
      return `${event.species} leveled to ${event.level}!`;
    case 'found-egg':
      return `${hero} finds an egg ${EGG_PLACES[event.source]}!`;
    case 'hatched':
      return `The egg hatches into ${event.creature.special ? 'a special ' : ''}${event.creature.species}!`;
    case 'egg-waits':
      return 'The collection is full, so the egg waits for room.';
    case 'activated':
      return `${event.species} now walks with ${hero}.`;
    case 'released':
      return `${hero} sets ${event.species} free. It looks back, once.`;
    case 'chose-starter':
      return `${hero} starts out with ${event.species} instead.`;
    case 'renamed':
      return `${event.from} is now called ${hero}.`;

    case 'beat-rung':
      return `${hero} clears rung ${event.rung} of the wild ladder!`;
    case 'rated':
      return `${event.hero} is now rated ${event.rating} (${event.change < 0 ? '' : '+'}${event.change}).`;
    case 'won-nothing':
      return `That was duel ${event.count} between these two today, so nothing is won until tomorrow (UTC).`;
  }
}

function blow(attacker: string, strike: Strike, target: string, damage: number): string {
  const verb = strike === 'attack' ? 'attacks' : `casts ${SPELL_NAMES[strike]} at`;
  return `${attacker} ${verb} ${target} for ${damage} damage.`;
}

/** Descriptions in the data files may or may not bring their own full stop. */
function sentence(text: string): string {
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}
