import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

export const FONT_FILES: string[] = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext'].map(
  (subset) => resolve(`@fontsource/nunito/files/nunito-${subset}-900-normal.woff`),
);

// Canvas would take any other character from one of the machine's fonts, or draw a box.
const NOT_IN_FONT = /[^ -~¡-¬®-ĲĴ-žƏƠơƯưǍǎǺ-țəʻʼЀ-џҊ-ҥҨ-ӿẞẠ-ỹ–—‘’‚“”„•…™№]/gu;

/** A name less the symbols that the font lacks; empty if it lacks a letter, as half a name would mislead. */
export function legibleName(name: string): string {
  const whole = name.normalize('NFC').replace(/\s/g, ' ');
  if (whole.match(NOT_IN_FONT)?.some((character) => /\p{L}/u.test(character))) return '';
  return whole.replace(NOT_IN_FONT, '').replace(/ +/g, ' ').trim();
}
