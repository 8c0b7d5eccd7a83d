import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type source from '../../locales/en.json';
import { packageFile } from '../base/package-files.js';

/** English is the source, so a key that it lacks is a type error. */
export type MessageKey = keyof typeof source;

/** One file's messages, in ICU MessageFormat. */
export interface Catalog {
  /** Such as `es` or `pt-BR`. */
  locale: string;
  messages: Partial<Record<MessageKey, string>>;
}

function readShipped(file: string): Catalog {
  const messages = JSON.parse(readFileSync(packageFile(`locales/${file}`), 'utf8'));
  return { locale: basename(file, '.json'), messages };
}

export const ENGLISH = readShipped('en.json') as Catalog & { messages: typeof source };

export function shippedCatalogs(): Catalog[] {
  const others = readdirSync(packageFile('locales')).filter(
    (file) => file.endsWith('.json') && file !== 'en.json',
  );
  return [ENGLISH, ...others.map(readShipped)];
}

export function languageOf(locale: string): string {
  return locale.split('-', 1)[0] as string;
}
