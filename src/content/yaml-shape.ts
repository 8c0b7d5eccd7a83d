import { isAlias, isMap, isNode, isScalar, isSeq, type Pair } from 'yaml';
import { nearest } from '../base/spelling.js';
import { count, type FileFindings, type Place, quote } from './findings.js';
import { fold } from './lines.js';
import type { ValueReader } from './values.js';
import { type ParsedYaml, parseYaml } from './yaml-text.js';

/** What part of a YAML file must look like. Like a value's reader, it reports an error and goes on. */
export interface Shape<T> {
  /** `base` supplies whatever the file leaves out. */
  read(node: unknown, cursor: Cursor, base: T | undefined): T;
  /** The keys below it, as `daily.torch`. */
  paths: string[];
  /** What a record takes when this key is left out; without it, the key is needed. */
  fallback?: T;
  example(key: string): string;
}

/** Where in which file a shape is reading. */
interface Cursor {
  yaml: ParsedYaml;
  findings: FileFindings;
  place: Place;
  path: string;
  /** The place of each path that the file holds. */
  places: Map<string, Place>;
}

export interface YamlFile<T> {
  value: T;
  /** The line of a path such as `species.0.name`, or the whole file if it has no such line. */
  placeOf(path: string): Place;
}

const US_SPELLINGS = new Map([
  ['defense', 'defence'],
  ['color', 'colour'],
]);

/** For the stand-in of a missing part, whose absence has been reported once already. */
const SILENT: Place = { error: () => undefined, warn: () => undefined };

/** Null if the file is not YAML. */
export function readYaml<T>(
  text: string,
  shape: Shape<T>,
  findings: FileFindings,
  base?: T,
): YamlFile<T> | null {
  const yaml = parseYaml(text, findings);
  if (!yaml) return null;
  const places = new Map<string, Place>();
  const cursor = { yaml, findings, place: findings.line(1), path: '', places };
  return {
    value: shape.read(yaml.document.contents, cursor, base),
    placeOf: (path) => places.get(path) ?? findings,
  };
}

export function value<T>(reader: ValueReader<T>, sample: string, fallback?: T): Shape<T> {
  const example = (key: string): string => `${key}: ${sample}`;
  function read(node: unknown, cursor: Cursor): T {
    const field = { place: cursor.place, label: keyAt(cursor), example: example(keyAt(cursor)) };
    const written = textOf(node);
    if (written !== null) return reader(written, field);
    cursor.place.error(`${field.label} must have one value, on the same line.`, field.example);
    return reader('', { ...field, place: SILENT });
  }
  return { read, paths: [], example, ...(fallback === undefined ? {} : { fallback }) };
}

export function record<T extends object>(shapes: { [K in keyof T]: Shape<T[K]> }): Shape<T> {
  const entries = Object.entries(shapes) as [keyof T & string, Shape<T[keyof T & string]>][];
  const keys = entries.map(([key]) => key);
  const paths = entries.flatMap(([key, shape]) => [key, ...shape.paths.map((path) => `${key}.${path}`)]);
  const firstLine = entries
    .slice(0, 1)
    .map(([key, shape]) => shape.example(key))
    .join('');

  function read(node: unknown, cursor: Cursor, base: T | undefined): T {
    const isRecord = isMap(node) || textOf(node) === '';
    if (!isRecord) cursor.place.error(`${subject(cursor)} must hold the keys ${keys.join(', ')}.`, firstLine);
    const { found, misspelt } = sortPairs(isMap(node) ? node.items : [], keys, paths, cursor);
    const result: Partial<T> = {};
    for (const [key, shape] of entries) {
      const pair = found.get(key);
      const given = base?.[key] ?? shape.fallback;
      if (pair) {
        result[key] = shape.read(resolve(pair.value, cursor), below(cursor, key, pair.key), base?.[key]);
      } else if (given !== undefined) {
        result[key] = given;
      } else {
        if (isRecord && !misspelt.has(key))
          cursor.place.error(`${subject(cursor)} has no ${key}.`, shape.example(key));
        result[key] = shape.read(null, { ...cursor, place: SILENT }, undefined);
      }
    }
    return result as T;
  }
  return {
    read,
    paths,
    example: (key) => (key ? `"${key}:" and, indented below it, ${firstLine}` : firstLine),
  };
}

export function list<T>(item: Shape<T>, most: number): Shape<T[]> {
  const example = (key: string): string => `"${key}:" and, below it, - ${item.example('')}`;
  function read(node: unknown, cursor: Cursor): T[] {
    const key = keyAt(cursor);
    if (!isSeq(node) || node.items.length === 0) {
      cursor.place.error(`${key} must be a list of at least one, each starting with a dash.`, example(key));
      return [];
    }
    if (node.items.length > most) {
      cursor.place.error(
        `${key} has ${count(node.items.length, 'entry', 'entries')}, and the most is ${most}.`,
      );
      return [];
    }
    return node.items.map((each, index) =>
      item.read(resolve(each, cursor), below(cursor, String(index), each), undefined),
    );
  }
  return { read, paths: item.paths, example };
}

/** Files each pair under the key that it spells, and reports those that spell none, or one twice. */
function sortPairs(
  pairs: Pair[],
  keys: string[],
  paths: string[],
  cursor: Cursor,
): { found: Map<string, Pair>; misspelt: Set<string> } {
  const found = new Map<string, Pair>();
  const misspelt = new Set<string>();
  for (const pair of pairs) {
    const written = textOf(pair.key) ?? '';
    const folded = US_SPELLINGS.get(fold(written)) ?? fold(written);
    const key = keys.find((each) => fold(each) === folded);
    const place = placeOfNode(pair.key, cursor);
    if (key && found.has(key)) {
      place.error(`${key} is here twice. Keep one, or begin the next entry of a list with a dash.`);
    } else if (key) {
      found.set(key, pair);
    } else {
      const deeper = paths.find((path) =>
        [path, path.split('.').at(-1)].some((each) => fold(each ?? '') === folded),
      );
      const near =
        deeper ??
        nearest(folded, keys, folded.length > 4 ? 2 : 1) ??
        keys.find((each) => isPartOf(folded, each));
      if (near) misspelt.add(near);
      place.error(`Unknown key ${quote(written)}. ${suggestion(near, keys)}`);
    }
  }
  return { found, misspelt };
}

/** `exp` for `expValue`, or `torchMoves` for `torch`. */
function isPartOf(folded: string, key: string): boolean {
  return folded.length > 2 && (fold(key).includes(folded) || folded.includes(fold(key)));
}

function suggestion(path: string | undefined, keys: string[]): string {
  if (!path) return `The keys here are ${keys.join(', ')}.`;
  const [key, ...parents] = path.split('.').reverse();
  if (parents.length === 0) return `Did you mean ${key}?`;
  return `Put ${key} indented under ${parents.map((parent) => `"${parent}:"`).join(', under ')}.`;
}

/** A single value's text. A range's `[14, 23]` counts as one. */
function textOf(node: unknown): string | null {
  if (node === null) return '';
  if (isScalar(node)) return String(node.value ?? '');
  return isSeq(node) && node.items.every(isScalar) ? node.items.map(textOf).join(', ') : null;
}

function resolve(node: unknown, cursor: Cursor): unknown {
  return isAlias(node) ? node.resolve(cursor.yaml.document) : node;
}

function placeOfNode(node: unknown, cursor: Cursor): Place {
  return isNode(node) && node.range ? cursor.findings.line(cursor.yaml.lineAt(node.range[0])) : cursor.place;
}

function below(cursor: Cursor, key: string, node: unknown): Cursor {
  const path = cursor.path ? `${cursor.path}.${key}` : key;
  const place = placeOfNode(node, cursor);
  cursor.places.set(path, place);
  return { ...cursor, place, path };
}

function keyAt({ path }: Cursor): string {
  return path.split('.').at(-1) ?? '';
}

function subject(cursor: Cursor): string {
  if (cursor.path === '') return 'The file';
  return /^\d+$/.test(keyAt(cursor)) ? 'This entry' : keyAt(cursor);
}
