import type { Direction } from '../game/maze/map.js';
import { LONGEST_NAME } from '../game/name.js';
import type { Refusal } from '../game/refusal.js';
import { nextDungeon } from './scenes/daily.js';
import { counted, either, plain } from './text.js';

/** Why not, and what can be done instead. */
export function refusalText(refusal: Refusal): string {
  switch (refusal.type) {
    case 'wall':
      return `You can't go ${refusal.direction}: that is the edge of the map. ${explore(refusal.exits)}`;
    case 'in-a-fight':
      return `${plain(refusal.enemy)} is in the way! You can \`/fight\`, cast a \`/spell\`, \`/heal\` or \`/run\`.`;
    case 'no-enemy':
      return `There is no enemy here. ${explore(refusal.exits)}`;
    case 'full-hp':
      return 'You are at full HP, so your heal would be wasted. `/explore` or `/fight` on, and use it when you are hurt.';
    case 'heal-used':
      return 'You have used this level’s heal. Potions help, and the finish brings a new one: `/explore` on, or `/fight` or `/run` first.';
    case 'run-over':
      return 'That run is over. `/explore` or `/start` begins a new one.';
    case 'not-in-lair':
      return 'In the lair you can only `/fight` or `/heal`. `/maze` goes back to the maze, and keeps your place here.';
    case 'daily-spent':
      return `You have had today’s try. ${nextDungeon(refusal.day)} Until then there is the \`/maze\`.`;

    case 'bad-name':
      return `A hero’s name is 1 to ${LONGEST_NAME} characters on one line, with no invisible control marks. Try \`/start\` with another.`;
    case 'unknown-starter':
      return `That is not a starter. Choose ${plain(either(refusal.starters)).slice(0, 1800)}.`;
    case 'starter-trained':
      return 'A starter can be swapped only until it earns experience or is released. `/creatures` picks your active creature.';
    case 'unknown-creature':
      return 'You have no such creature. `/creatures` lists the ones that you have.';
    case 'last-creature':
      return 'That is your last creature, and it refuses to leave. Hatch another one first.';
    case 'creature-duelling':
      return 'That has to wait until your duel is over. `/duel` shows it again.';

    case 'duel-oneself':
      return 'You can’t duel yourself. Pick someone else, or leave the user out to meet a wild creature.';
    case 'duel-bot':
      return 'Bots keep no creatures. Pick a person, or leave the user out to meet a wild creature.';
    case 'duel-in-dm':
      return 'A challenge needs a server, where the other player can see it. Here, `/duel` with no user meets a wild creature.';
    case 'top-in-dm':
      return 'Boards belong to a server, and this is a DM. Try `/top` in a server.';
    case 'rival-busy':
      return `${plain(refusal.rival)} is already in a duel. Try again when it is over.`;
    case 'already-duelling':
      return 'You are already in a duel. `/duel` shows it again; finish that one first.';
    case 'own-challenge':
      return 'You can’t accept your own challenge. Wait for the answer, or press Decline to withdraw it.';
    case 'not-your-turn':
      return 'It is not your turn. If the other side is taking too long, press Hurry.';
    case 'no-screeches':
      return 'Your creature is out of screeches. It can still Attack.';
    case 'on-auto':
      return 'Your creature is on Auto, and attacks by itself. You can still Hurry the other side, or Forfeit.';
    case 'your-turn':
      return 'It is your own turn: Attack, or Screech.';
    case 'too-soon':
      return `Give them a moment. You can Hurry them in ${counted(refusal.seconds, 'second')}.`;
    case 'rematch-gone':
      return 'That rematch has been asked for already, or a later duel has followed. `/duel` starts a new one.';
  }
}

function explore(exits: Direction[]): string {
  return `You can \`/explore\` ${either(exits)}.`;
}
