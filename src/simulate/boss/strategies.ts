import type { OpeningKind } from '../../game/boss/data.js';
import { type Forecast, forecastOf, signatureNow } from '../../game/boss/forecast.js';
import { allowedActions } from '../../game/boss/sortie.js';
import {
  nextMove,
  type Sortie,
  type SortieAction,
  type SortieFighter,
} from '../../game/boss/sortie-state.js';
import type { Range } from '../../game/content.js';
import { CRITICAL_PERCENT, HIT_PERCENT } from '../../game/creatures/attack.js';
import { unspentSignature } from '../../game/creatures/fighter.js';
import { isAlive } from '../../game/hp.js';

/** It may use what the scene shows: the team, the boss's next move and each button's forecast. Not the pattern. */
export type Strategy = (sortie: Sortie) => SortieAction;

const LANDS = (HIT_PERCENT + CRITICAL_PERCENT) / 100;
/** The mean of an Attack that lands, in plain hits. */
const WITH_CRITICALS = 1 + CRITICAL_PERCENT / (HIT_PERCENT + CRITICAL_PERCENT);

// An action is weighed in damage to the boss.
/** What one HP is worth to a team that is running short of it. */
const HP_WORTH = 0.6;
/** The HP that a team wants for each turn to come. */
const HP_PER_TURN = 16;
/** What momentum and a signature move gain by waiting for a good moment, while there is time for one. */
const PATIENCE = 1.2;
/** The part of a signature move's worth that counts while it is on the bench. */
const BENCHED = 0.5;

export const attacking: Strategy = () => ({ move: 'attack' });

/** Attacks, but retreats from any move that could bring the team down. */
export const wary: Strategy = (sortie) => {
  const { harm, harmAfterMiss } = forecastOf(sortie, { move: 'attack' });
  const living = sortie.team.filter(isAlive);
  const allInReach = living.length === 1 || nextMove(sortie).kind === 'sweep';
  const atRisk = allInReach && living.every(({ hp }) => hp <= Math.max(harm.max, harmAfterMiss.max));
  return { move: atRisk && sortie.turnsPlayed > 0 ? 'retreat' : 'attack' };
};

/** Looks one turn ahead, by rules of thumb. */
export const careful: Strategy = (sortie) => {
  const rated = allowedActions(sortie).map((action) => ({ action, worth: worthOf(sortie, action) }));
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).action;
};

/** Careful, but it plays as if there were no opening. */
export const heedless: Strategy = (sortie) => careful({ ...sortie, opening: null });

/** An action, with the creature that would face the boss after it. */
interface Option {
  move: SortieAction['move'];
  fighter: SortieFighter;
  forecast: Forecast;
}

/** Against retreating now. */
function worthOf(sortie: Sortie, action: SortieAction): number {
  const { move } = action;
  if (move === 'retreat') return 0;
  const fighter = sortie.team[action.move === 'switch' ? action.to : sortie.out] as SortieFighter;
  const option = { move, fighter, forecast: forecastOf(sortie, action) };
  if (move !== 'attack') return worthIf(sortie, option, move === 'signature');
  return LANDS * worthIf(sortie, option, true) + (1 - LANDS) * worthIf(sortie, option, false);
}

function worthIf(sortie: Sortie, option: Option, landed: boolean): number {
  const { move, fighter, forecast } = option;
  const { kind } = nextMove(sortie);
  const harm = landed ? forecast.harm : forecast.harmAfterMiss;
  const others = sortie.team.filter((each) => each !== fighter && isAlive(each));
  const faints = chanceOfAtLeast(fighter.hp + forecast.heal, harm);
  const falls = others.every((each) => kind === 'sweep' && each.hp <= harm.max) ? faints : 0;

  const strike = landed ? forecast.damage * (move === 'attack' ? WITH_CRITICALS : 1) : 0;
  const riposte = move === 'signature' && harm.max > 0 ? (signatureNow(sortie)?.riposte ?? 0) : 0;
  const drained = kind === 'drain' ? (middle(harm) * sortie.rules.drainPercent) / 100 : 0;
  const dealt = strike + riposte - Math.min(drained, sortie.damage + strike);
  const now = dealt - (falls * (sortie.damage + dealt)) / 2;
  const turnsLeft = sortie.rules.turns - sortie.turnsPlayed - 1;
  if (turnsLeft === 0) return now;

  const momentum = ((landed ? 0 : sortie.momentum) + middle(forecast.momentum)) * boost(sortie, 'daze');
  const signature = move === 'signature' ? 0 : signatureWorth(sortie, fighter);
  const held = (1 - faints) * (momentum + signature) * (turnsLeft > 1 ? PATIENCE : 1);
  const benched = turnsLeft > 2 ? others.reduce((sum, each) => sum + signatureWorth(sortie, each), 0) : 0;

  const teamHp = others.reduce((sum, each) => sum + each.hp, fighter.hp);
  const hpLost = middle(harm) * (kind === 'sweep' ? 1 + others.length : 1) - forecast.heal;
  const shortage = (hp: number): number => Math.max(0, (turnsLeft + 1) * HP_PER_TURN - hp);
  const wear = HP_WORTH * (shortage(teamHp - hpLost) - shortage(teamHp));
  return now + held + (1 - falls) * (fighter.attack + BENCHED * benched - wear);
}

/** What a creature's signature move should add to a turn, over an Attack. */
function signatureWorth(sortie: Sortie, fighter: SortieFighter): number {
  const signature = unspentSignature(fighter);
  if (!signature) return 0;
  const power = signature.power * (signature.kind === 'shell' ? HP_WORTH : 1);
  const attack = LANDS * WITH_CRITICALS * fighter.attack * boost(sortie, 'crack');
  return Math.max(0, (fighter.attack + power) * boost(sortie, 'weakSpot') - attack);
}

function boost({ opening }: Sortie, kind: OpeningKind): number {
  return opening?.kind === kind ? 1 + opening.percent / 100 : 1;
}

function middle({ min, max }: Range): number {
  return (min + max) / 2;
}

function chanceOfAtLeast(amount: number, { min, max }: Range): number {
  return Math.max(0, Math.min(1, (max - amount + 1) / (max - min + 1)));
}
