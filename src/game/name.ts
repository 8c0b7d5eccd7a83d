export const LONGEST_NAME = 32;

/**
 * What would break a line or turn the text around it: controls, line separators, lone surrogates and
 * the bidirectional marks. The joiners that emoji, Persian and Indic scripts need are not among them.
 */
const FORBIDDEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Bidi_Control}]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]*$/u;

/** The name without its outer spaces, or null if it isn't 1 to 32 visible characters on one line. */
export function validName(typed: string): string | null {
  const name = typed.trim();
  if (name.search(FORBIDDEN) >= 0 || BLANK.test(name)) return null;
  return [...name].length <= LONGEST_NAME ? name : null;
}

/** The nearest valid name to a display name, which nobody should be turned away for. */
export function nameFrom(displayName: string, fallback: string): string {
  const cleaned = displayName.replace(/\s+/g, ' ').replace(FORBIDDEN, '').trim();
  return validName([...cleaned].slice(0, LONGEST_NAME).join('')) ?? fallback;
}
