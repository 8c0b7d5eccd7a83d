import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

export const FONT_FILES: string[] = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext'].map(
  (subset) => resolve(`@fontsource/nunito/files/nunito-${subset}-900-normal.woff`),
);

// Canvas would take any other character from one of the machine's fonts, or draw a box.
const NOT_IN_FONT = /[^ -~¡-¬®-ĲĴ-žƏƠơƯưǍǎǺ-țəʻʼЀ-џҊ-ҥҨ-ӿẞẠ-ỹ–—‘’‚“”„•…™№]/gu;

/** Text less the symbols that the font lacks; empty if it lacks a letter or digit, as half a word would mislead. */
export function legible(text: string): string {
  const whole = text.normalize('NFC').replace(/\s/g, ' ');
  if (whole.match(NOT_IN_FONT)?.some((character) => /[\p{L}\p{Nd}]/u.test(character))) return '';
  return whole.replace(NOT_IN_FONT, '').replace(/ +/g, ' ').trim();
}
