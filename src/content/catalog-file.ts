import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { nearest } from '../base/spelling.js';
import { type Catalog, ENGLISH, languageOf, type MessageKey } from '../words/catalog.js';
import { DISCORD_LOCALES } from '../words/languages.js';
import { PART_TYPES, type Part, parseMessage } from '../words/message.js';
import { type FileFindings, type Findings, quote } from './findings.js';
import { LOCALES_FOLDER, listFolder } from './folder.js';
import { readTextFile } from './text-file.js';

/** The characters that fit a place, without its arguments. These are within Discord's limits with them. */
const PLACES: [keys: RegExp, longest: number][] = [
  [/^(button|strike|direction|relic|trait|knack|content\.name|content\.move|content\.signature)\./, 40],
  [/^(command|choice|menu|picture)\./, 100],
  [/\.title\b/, 120],
];

/** The catalogs in `locales/` of an owner's folder. */
export function readCatalogs(dataDir: string, findings: Findings): Catalog[] {
  const folder = join(dataDir, LOCALES_FOLDER);
  const catalogs = new Map<string, Catalog>();
  for (const entry of existsSync(folder) ? listFolder(folder) : []) {
    const file = findings.file(join(folder, entry));
    const [, language, region] =
      /^([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?(?:\.json|\.txt)+$/i.exec(entry) ?? [];
    if (!language) {
      file.warn(
        'Nothing reads this file. A catalog is named after its language, such as es.json or pt-BR.json.',
      );
      continue;
    }
    const locale = language.toLowerCase() + (region ? `-${region.toUpperCase()}` : '');
    if (catalogs.has(locale)) file.error(`This is a second catalog for ${locale}. Remove or rename one.`);
    if (!DISCORD_LOCALES.some((code) => code === locale || languageOf(code) === locale)) {
      file.warn(`Discord has no language ${locale}, so nobody gets this one by their Discord settings.`);
    }
    const text = readTextFile(join(folder, entry), file);
    catalogs.set(locale, { locale, messages: text === null ? {} : readMessages(text, file) });
  }
  return [...catalogs.values()];
}

export function readMessages(text: string, file: FileFindings): Catalog['messages'] {
  let entries: unknown;
  try {
    entries = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const at = /position (\d+)/.exec(message)?.[1];
    const place = at ? file.line(text.slice(0, Number(at)).split('\n').length) : file;
    place.error(
      `This is not JSON: ${message.replace(/ in JSON.*/, '')}.`,
      '{ "button.heal": "Mend", "button.run": "Flee" }',
    );
    return {};
  }
  if (typeof entries !== 'object' || entries === null || Array.isArray(entries)) {
    file.error('A catalog is one object of keys and texts.', '{ "button.heal": "Mend" }');
    return {};
  }
  const messages: Catalog['messages'] = {};
  for (const [key, written] of Object.entries(entries)) {
    const message = typeof written === 'string' ? written.normalize().trim() : written;
    // Translation tools leave an empty text for a line that is yet to be done.
    if (message === '') continue;
    const fault = faultIn(key, message);
    if (fault) file.error(`${JSON.stringify(key.slice(0, 80))}: ${fault}`);
    else messages[key as MessageKey] = message;
  }
  return messages;
}

function faultIn(key: string, message: unknown): string | null {
  if (!Object.hasOwn(ENGLISH.messages, key)) {
    const near = nearest(key, Object.keys(ENGLISH.messages), 3);
    return `There is no such key.${near ? ` Did you mean "${near}"?` : ' The keys are those of the game’s locales/en.json.'}`;
  }
  if (typeof message !== 'string') return 'This must be text in double quotes.';
  const place = PLACES.find(([keys]) => keys.test(key));
  if (/[^\P{Cc}\n]/u.test(message)) return 'This holds a tab or another control character. Remove it.';
  if (place && message.includes('\n')) return 'This must be on one line.';
  let parts: Part[];
  try {
    parts = parseMessage(message);
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replaceAll('_', ' ');
    return `The message’s syntax is broken (${cause}). Each { needs its }, and a plural or select needs an "other".`;
  }
  if (everyPart(parts).some(({ type }) => !PART_TYPES.includes(type))) {
    return 'Only {name}, plural and select can be used here, with no number, date or time format.';
  }
  const source = parseMessage(ENGLISH.messages[key as MessageKey]);
  const known = argumentsOf(source);
  const unknown = argumentsOf(parts).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const offered =
      known.length > 0 ? `It has ${known.map((name) => `{${name}}`).join(', ')}.` : 'It has none.';
    return `There is no argument ${quote(unknown)} here. ${offered}`;
  }
  if (everyPart(parts).some((part) => /[{}]/.test(textOf(part)))) {
    return "A brace is left as text, often because a ' stands before it. Write ’ instead.";
  }
  const longest = place?.[1] ?? Math.max(200, 2 * lengthOf(source));
  return lengthOf(parts) > longest
    ? `This has ${lengthOf(parts)} characters, and its place holds ${longest}.`
    : null;
}

function branchesOf(part: Part): Part[][] {
  return 'options' in part ? Object.values(part.options).map((option) => option.value) : [];
}

function everyPart(parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, ...branchesOf(part).flatMap(everyPart)]);
}

/** Sorted. */
export function argumentsOf(parts: Part[]): string[] {
  const names = everyPart(parts).flatMap((part) =>
    part.type !== TYPE.literal && 'value' in part ? part.value : [],
  );
  return [...new Set(names)].sort();
}

/** Of the longest text that it can give, without its arguments. */
function lengthOf(parts: Part[]): number {
  const own = (part: Part): number => Math.max(textOf(part).length, ...branchesOf(part).map(lengthOf));
  return parts.reduce((sum, part) => sum + own(part), 0);
}

function textOf(part: Part): string {
  return part.type === TYPE.literal ? part.value : '';
}
