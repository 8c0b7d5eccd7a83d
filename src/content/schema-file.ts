import { isMap, isNode, isScalar, visit } from 'yaml';
import { z } from 'zod';
import { nearest } from '../base/spelling.js';
import { type FileFindings, type Place, quote } from './findings.js';
import type { ValueReader } from './values.js';
import { type ParsedYaml, parseYaml } from './yaml-text.js';

const MOST_SLIPS = 2;

/** Reads YAML by a zod schema, whose values all arrive as text. Null if anything is wrong, with each fault told at its line. */
export function readBySchema<T>(source: string, schema: z.ZodType<T>, findings: FileFindings): T | null {
  const yaml = parseYaml(source, findings);
  if (!yaml || hasRepeatedKeys(yaml, findings)) return null;
  let data: unknown;
  try {
    data = yaml.document.toJS();
  } catch {
    findings.error('An alias (*name) has no anchor (&name), or is used too often. Write the value out.');
    return null;
  }
  const result = schema.safeParse(data ?? {});
  for (const { path, message } of result.error?.issues ?? []) placeOf(path, yaml, findings).error(message);
  return result.data ?? null;
}

/** Keys with their schemas, and no others. */
export function keys<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z
    .record(z.string(), z.unknown(), `This must hold the keys ${known.join(', ')}.`)
    .superRefine((written, context) => {
      for (const key of Object.keys(written).filter((each) => !known.includes(each))) {
        const message = `Unknown key ${quote(key)}. ${advise(key, known, 'The keys here are')}`;
        context.addIssue({ code: 'custom', path: [key], message });
      }
    })
    .pipe(z.object(shape) as z.ZodType<z.output<z.ZodObject<Shape>>, Record<string, unknown>>);
}

export function listOf<T>(label: string, item: z.ZodType<T>, least: number, most: number): z.ZodType<T[]> {
  const message = `${label} must be a list of ${least} to ${most} entries, each starting with a dash.`;
  return z.array(z.unknown(), message).min(least, message).max(most, message).pipe(z.array(item));
}

/** One value, read as in the other data files. */
export function field<T>(label: string, reader: ValueReader<T>, sample: string): z.ZodType<T> {
  const example = `${label}: ${sample}`;
  return z
    .string(`${label} must have one value, on the same line. Example: ${example}`)
    .default('')
    .transform((written, context) => {
      const error = (cause: string): void => context.addIssue(`${cause} Example: ${example}`);
      return reader(written, { place: { error, warn: error }, label, example });
    });
}

export function oneOf<Word extends string>(words: readonly [Word, ...Word[]]): ValueReader<Word> {
  return (written, { place, label }) => {
    if (words.includes(written as Word)) return written as Word;
    const found = written === '' ? 'is missing' : `is ${quote(written)}`;
    place.error(`${label} ${found}. ${advise(written, words, 'It can be')}`);
    return words[0];
  };
}

function advise(written: string, words: readonly string[], listing: string): string {
  const near = written && nearest(written, words, MOST_SLIPS);
  return near ? `Did you mean ${near}?` : `${listing} ${words.join(', ')}.`;
}

/** The parser would keep the last of two in silence. */
function hasRepeatedKeys({ document, lineAt }: ParsedYaml, findings: FileFindings): boolean {
  let repeated = false;
  visit(document, {
    Map(_key, { items }): void {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          repeated = true;
          findings
            .line(lineAt(key.range?.[0] ?? 0))
            .error(
              `${quote(String(key.value))} is here twice. Keep one, or begin the next entry with a dash.`,
            );
        }
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

/** The line of the deepest part of a path that the file holds. */
function placeOf(path: PropertyKey[], yaml: ParsedYaml, findings: FileFindings): Place {
  if (path.length === 0) return findings;
  const parent = yaml.document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : yaml.document.getIn(path, true);
  return isNode(node) && node.range
    ? findings.line(yaml.lineAt(node.range[0]))
    : placeOf(path.slice(0, -1), yaml, findings);
}
