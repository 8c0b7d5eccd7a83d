import { Locale } from 'discord-api-types/v10';
import type { Content } from '../game/content.js';
import { type Catalog, languageOf, shippedCatalogs } from './catalog.js';
import { createWords, type Words } from './words.js';

export const DISCORD_LOCALES: readonly string[] = Object.values(Locale);

export interface Languages {
  /** Any locale at all: one that has no catalog gets English. */
  of(locale: string): Words;
  /** One for each language that has a catalog, English first. Each is Discord's code for it, if there is one. */
  locales: string[];
}

/** `own` are the owner's catalogs, which come before the shipped ones. */
export function createLanguages({ enemies, lair, bosses }: Content, own: Catalog[] = []): Languages {
  const catalogs = [...own, ...shippedCatalogs()];
  const untitled = new Set(
    [...enemies, ...lair.rooms.map((room) => room.monster), ...bosses.bosses].map(({ name }) => name),
  );
  const named = (locale: string): Catalog[] => catalogs.filter((catalog) => catalog.locale === locale);
  const wordsFor = (locale: string): Words =>
    createWords([...new Set([locale, languageOf(locale), 'en'])].flatMap(named), untitled);
  const byCatalog = new Map(catalogs.map(({ locale }) => [locale, wordsFor(locale)]));
  const names = ['en', ...[...byCatalog.keys()].sort()];
  const discordCode = (name: string): string =>
    DISCORD_LOCALES.find((code) => code === name || code.startsWith(`${name}-`)) ?? name;
  const nearest = (locale: string): Words =>
    (byCatalog.get(locale) ?? byCatalog.get(languageOf(locale ?? '')) ?? byCatalog.get('en')) as Words;
  const byDiscordCode = new Map(DISCORD_LOCALES.map((code) => [code, nearest(code)]));
  return {
    of: (locale) => byDiscordCode.get(locale) ?? nearest(locale),
    locales: [...new Set(names.map(discordCode))],
  };
}

/** A language's name for itself, such as "Español". */
export function nativeName(locale: string): string {
  const language = languageOf(locale);
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
