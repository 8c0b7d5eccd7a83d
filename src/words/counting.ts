/** How a language writes a count, and which of its plural forms the count takes. */
export type Counting = Record<'figures' | Intl.PluralRuleType, (count: number) => string>;

const SMALL = 128;
const countings = new Map<string, Counting>();

export function countingIn(locale: string): Counting {
  if (!countings.has(locale)) {
    const cardinals = new Intl.PluralRules(locale);
    const ordinals = new Intl.PluralRules(locale, { type: 'ordinal' });
    countings.set(locale, {
      figures: keepingSmall(new Intl.NumberFormat(locale).format),
      cardinal: keepingSmall((count) => cardinals.select(count)),
      ordinal: (count) => ordinals.select(count),
    });
  }
  return countings.get(locale) as Counting;
}

/** Asking `Intl` takes longer than the rest of a message, and most counts are small. */
function keepingSmall(ask: (count: number) => string): (count: number) => string {
  const small = Array.from({ length: SMALL }, (_, count) => ask(count));
  return (count) => small[count] ?? ask(count);
}
