import { type APIButtonComponentWithCustomId, ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { encodePress, type Press } from './button-ids.js';
import type { Row } from './message.js';

export type Button = APIButtonComponentWithCustomId;

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Face {
  label: string;
  style?: keyof typeof STYLES;
  /** Only one that is an emoji without a variation selector: Discord refuses the whole message for a bad one. */
  emoji?: string;
}

export function button(press: Press, { label, style = 'plain', emoji }: Face, enabled = true): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    custom_id: encodePress(press),
    label,
    emoji: emoji === undefined ? undefined : { name: emoji },
    disabled: enabled ? undefined : true,
  };
}

/** Empty rows are left out. */
export function rows(...lists: Button[][]): Row[] {
  return lists
    .filter((list) => list.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Does what the command of that name does, for whoever presses it. */
export function anyoneButton(verb: 'hero' | 'daily', face: Face): Button {
  return button({ topic: 'anyone', users: ['0'], verb }, face);
}

export function wildButton(userId: string): Button {
  return button({ topic: 'wild', users: [userId], verb: 'duel' }, { label: 'Wild duel', emoji: '🌿' });
}

export function creaturesButton(userId: string): Button {
  return button({ topic: 'creatures', users: [userId], verb: 'open' }, { label: 'Creatures', emoji: '🐣' });
}
