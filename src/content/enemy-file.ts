import type { EnemyTemplate } from '../game/content.js';
import { count, type FileFindings, type Place, quote } from './findings.js';
import { LIMITS } from './limits.js';
import { commonSeparator, filledLines, fold, type Line, splitFields, unquote } from './lines.js';
import * as values from './values.js';

const EXAMPLE = 'Cave Troll,54';
/** Titles and the header stand within this many lines of the top. */
const MOST_HEAD_LINES = 10;

const HEADINGS = {
  name: /^((enemy|monster)?names?|enemy|enemies|monsters?|creature)$/,
  hp: /^(enemy|monster|max|maximum|base)?(hp|hitpoints?|health|healthpoints|life|lives)(hp)?$/,
  kind: /^((enemy|attack)?(kind|type|class|magic|magical|magicalorphysical)(mp|morp)?|mp|morp)$/,
};
const TITLE_WORDS = /enem(y|ies)|monsters|bestiary|dungeon|\b(list|table|sheet)\d*\b/i;

interface Row extends Line {
  /** Null if a quote is never closed. */
  fields: string[] | null;
}

/** Which field holds what, from 0. */
interface Columns {
  name: number;
  hp: number;
  kind: number;
  /** Fields from here on are a mistake. */
  end: number;
}

export function readEnemies(text: string, findings: FileFindings): EnemyTemplate[] {
  const lines = filledLines(text);
  const tooMany = `The file has more than ${count(LIMITS.enemies, 'enemy', 'enemies')}, the most that is read.`;
  if (lines.length > LIMITS.enemies + MOST_HEAD_LINES) {
    findings.error(tooMany);
    return [];
  }
  const { columns, body } = splitHead(toRows(lines), findings);
  const rows = withoutTotal(body, columns).filter((row) => !isHeader(row));
  if (rows.length > LIMITS.enemies) findings.error(tooMany);
  if (rows.length === 0) {
    findings
      .line(1)
      .error('The file has no enemies. Write one on each line, as its name, a comma and its HP.', EXAMPLE);
  }
  return rows.flatMap((row) => readEnemy(row, columns, findings.line(row.number)));
}

function toRows(lines: Line[]): Row[] {
  const separator = commonSeparator(lines);
  const isSpaced =
    lines.filter(({ text }) => separator && text.includes(separator)).length < lines.length / 2;
  const rows = lines.map((line) => {
    const own = separator && line.text.includes(separator) ? separator : commonSeparator([line]);
    if (own) return { ...line, fields: splitFields(line.text, own) };
    if (/^\s*"[^"]*$/.test(line.text)) return { ...line, fields: null };
    return { ...line, fields: isSpaced ? splitAtSpaces(line.text) : [unquote(line.text)] };
  });
  // A table that starts in a spreadsheet's column B, or between Markdown's bars, has empty fields first.
  const indents = rows.flatMap(({ fields }) =>
    fields && fields.length > 1 ? [Math.min(fields.findIndex(Boolean), fields.length - 2)] : [],
  );
  const indent = Math.max(0, Math.min(...indents));
  return rows.map((row) =>
    row.fields && row.fields.length > 1 ? { ...row, fields: row.fields.slice(indent) } : row,
  );
}

/** `Cave Troll 54 p`, `Cave Troll - 54` or the header `Name HP`. */
function splitAtSpaces(line: string): string[] {
  const words = line.trim().split(/\s+/);
  const hp = words.findLastIndex(
    (word) => /^[-+]?\d/.test(word) || (HEADINGS.hp.test(fold(word)) && words.length <= 3),
  );
  if (hp < 1) return [unquote(line)];
  return [
    unquote(
      words
        .slice(0, hp)
        .join(' ')
        .replace(/ [-–—]$/, ''),
    ),
    ...words.slice(hp),
  ];
}

function columnOf(row: Row, heading: keyof typeof HEADINGS): number {
  return (row.fields ?? []).findIndex((field) => HEADINGS[heading].test(fold(field)));
}

function hasNumber({ fields }: Row): boolean {
  return (fields ?? []).slice(1).some((field) => /^\W?\d[\d.,]*( ?hp)?$/i.test(field));
}

function isHeader(row: Row): boolean {
  return !hasNumber(row) && columnOf(row, 'hp') >= 0 && (row.fields ?? []).filter(Boolean).length > 1;
}

/** Separates the enemies from a title and a header above them. A first enemy with a slip in it is neither. */
function splitHead(rows: Row[], findings: FileFindings): { columns: Columns; body: Row[] } {
  const headerAt = rows.slice(0, MOST_HEAD_LINES).findIndex(isHeader);
  const header = rows[headerAt];
  const above = rows.slice(0, Math.max(0, headerAt));
  if (header && (!above.some(hasNumber) || above.at(-1)?.standsApart)) {
    return { columns: headedColumns(header, findings), body: rows.slice(headerAt + 1) };
  }

  let first = 0;
  for (const row of rows.slice(0, MOST_HEAD_LINES)) {
    const isOneField = row.fields?.filter(Boolean).length === 1 && !hasNumber(row);
    const saysTitle = !hasNumber(row) && (TITLE_WORDS.test(row.text) || columnOf(row, 'name') === 0);
    if (!saysTitle && !(isOneField && rows.length > 1)) break;
    if (!saysTitle && !row.standsApart) doubtTitle(row, findings.line(row.number));
    first++;
  }
  return { columns: { name: 0, hp: 1, kind: 2, end: 3 }, body: rows.slice(first) };
}

/** `Goblin,` is what a spreadsheet writes both for a title and for an enemy whose HP was forgotten. */
function doubtTitle({ text, fields }: Row, place: Place): void {
  if (fields?.length === 1) place.warn(`${quote(text)} has no HP, so it was read as a title.`);
  else place.error(`${quote(text)} has no HP. Give it one, or put # before it if it is a title.`, EXAMPLE);
}

function headedColumns(header: Row, findings: FileFindings): Columns {
  const fields = header.fields ?? [];
  const hp = columnOf(header, 'hp');
  const name = columnOf(header, 'name') >= 0 ? columnOf(header, 'name') : hp === 0 ? 1 : hp - 1;
  // The third field needs no heading.
  const unheaded = Math.max(name, hp) + 1;
  const kind = columnOf(header, 'kind') >= 0 ? columnOf(header, 'kind') : fields[unheaded] ? -1 : unheaded;
  const unread = fields.filter((field, index) => fold(field) && ![name, hp, kind].includes(index));
  if (unread.length > 0) {
    findings
      .line(header.number)
      .warn(`Only the columns Name, HP and Kind are read, not ${quote(unread.join(', '))}.`);
  }
  return { name, hp, kind, end: Math.max(fields.length, kind + 1) };
}

function withoutTotal(rows: Row[], columns: Columns): Row[] {
  const hps = rows.map((row) => values.parseWholeNumber(row.fields?.[columns.hp] ?? '') ?? 0);
  const isTotal =
    /^(grand)?(total|sum)$/.test(fold(rows.at(-1)?.fields?.[columns.name] ?? '')) &&
    hps.pop() === hps.reduce((sum, hp) => sum + hp, 0);
  return isTotal ? rows.slice(0, -1) : rows;
}

function readEnemy({ fields, text }: Row, columns: Columns, place: Place): EnemyTemplate[] {
  if (!fields) {
    place.error('A quote is opened and not closed on this line.', '"Grub, the Hungry",30');
    return [];
  }
  const [name = '', hp = '', kind = ''] = [fields[columns.name], fields[columns.hp], fields[columns.kind]];
  const isNameSplit = /^\p{L}/u.test(hp) && values.parseWholeNumber(kind) !== null;
  if (isNameSplit || fields.slice(columns.end).some(Boolean)) {
    place.error(
      `${quote(text)} has too many fields. A line holds a name, its HP and perhaps m or p; a name with a comma needs quotes.`,
      '"Grub, the Hungry",30,p',
    );
    return [];
  }
  return [
    {
      name: values.text(LIMITS.name)(name, { place, label: 'The name', example: EXAMPLE }),
      hp: values.hitPoints(hp, { place, label: `The HP of ${quote(name)}`, example: EXAMPLE }),
      kind: readKind(kind, place),
    },
  ];
}

function readKind(written: string, place: Place): EnemyTemplate['kind'] {
  if (/^(m|magic|magical)$/i.test(written)) return 'magical';
  if (/^(p|physical)$/i.test(written)) return 'physical';
  if (!/^(|[-–]|n\/a|any|either|random)$/i.test(written)) {
    place.error(
      `The kind is ${quote(written)}, but must be m (magical), p (physical) or left out.`,
      `${EXAMPLE},p`,
    );
  }
  return null;
}
