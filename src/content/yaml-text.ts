import { CST, type Document, Lexer, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import { count, type FileFindings, quote } from './findings.js';
import { LIMITS } from './limits.js';

export interface ParsedYaml {
  document: Document;
  lineAt(offset: number): number;
}

/** How many spaces a tab may have looked like to whoever mixed the two. */
const TAB_WIDTHS = [2, 4, 8];
const MOST_SYNTAX_ERRORS = 5;
const MOST_LINES = LIMITS.species * 20;
/** Keys, values and punctuation. A species with every key has up to 67. */
const MOST_TOKENS = LIMITS.species * 70;
const UNCOUNTED = new Set<string | null>(['space', 'newline', 'comment', 'scalar']);
/** More errors than misjudged tabs can cause, so no other width is tried. */
const MOST_ERRORS_TO_RETRY = LIMITS.species * 10;
const LIMIT_ADVICE = `The most is ${LIMITS.species} species, or ${LIMITS.lairRooms} rooms.`;
/** In columns of indentation, or in open brackets. */
const MOST_DEPTH = 100;

const KEY_AND_VALUE = /^( *(?:- +)?)([a-z][\w -]{0,30}?) ?(?::(?!\/\/)|：| ?=)(.*)$/i;
const TEXT_KEY = /^(name|description|treasure)$/i;

/** Parses YAML as people type it, with every value left as text. Null if it has a syntax error. */
export function parseYaml(text: string, findings: FileFindings): ParsedYaml | null {
  const exceeded = exceededLimit(text.split('\n'));
  if (exceeded) {
    findings.line(exceeded.line).error(exceeded.cause);
    return null;
  }
  const attempts: ParsedYaml[] = [];
  for (const tabWidth of /^ *\t/m.test(text) ? TAB_WIDTHS : [2]) {
    const repaired = repair(text, tabWidth);
    if (hasTooManyTokens(repaired)) {
      findings.error(`The file holds too much, or is not YAML. ${LIMIT_ADVICE}`);
      return null;
    }
    const lineCounter = new LineCounter();
    // The shapes report a repeated key, since they also know its other spellings.
    const options = { schema: 'failsafe', lineCounter, prettyErrors: false, uniqueKeys: false } as const;
    const document = parseDocument(repaired, options);
    const parsed = { document, lineAt: (offset: number): number => lineCounter.linePos(offset).line };
    if (document.errors.length === 0) return parsed;
    attempts.push(parsed);
    if (document.errors.length > MOST_ERRORS_TO_RETRY) break;
  }
  const [closest] = attempts.sort((a, b) => a.document.errors.length - b.document.errors.length);
  if (closest) reportSyntax(closest, text.split('\n'), findings);
  return null;
}

/** The parser is slow on a long file and recurses on a deep one, so neither reaches it. */
function exceededLimit(lines: string[]): { line: number; cause: string } | null {
  let filled = 0;
  let brackets = 0;
  for (const [index, text] of lines.entries()) {
    if (/^\s*(#|$)/.test(text)) continue;
    const line = index + 1;
    if (++filled > MOST_LINES) {
      return {
        line,
        cause: `The file has over ${count(MOST_LINES, 'line')} of data. ${LIMIT_ADVICE}`,
      };
    }
    let deepest = text.search(/[^\s?:-]|$/);
    for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
      brackets = Math.max(0, brackets + ('[{'.includes(bracket) ? 1 : -1));
      deepest = Math.max(deepest, brackets);
    }
    if (deepest > MOST_DEPTH)
      return {
        line,
        cause: 'This is indented or nested far too deeply. Start again from the built-in file.',
      };
  }
  return null;
}

/** Few lines can hold many tokens, and the parser's time and memory go by those. */
function hasTooManyTokens(text: string): boolean {
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (!UNCOUNTED.has(CST.tokenType(token)) && ++tokens > MOST_TOKENS) return true;
  }
  return false;
}

/** Puts right what YAML forbids but can only mean one thing. Every line keeps its number. */
function repair(text: string, tabWidth: number): string {
  const lines = text.split('\n').map((line) => repairLineStart(line, tabWidth));
  // The lines of a text that goes on below its key are prose, however much they look like keys.
  let proseIndent = Number.POSITIVE_INFINITY;
  const repaired = lines.map((line, index) => {
    const indent = indentOf(line);
    if (indent === -1 || indent > proseIndent) return line;
    proseIndent = Number.POSITIVE_INFINITY;
    const [, lead, key, value] = KEY_AND_VALUE.exec(line) ?? [];
    if (lead === undefined || key === undefined || value === undefined) return line;
    const goesOn = TEXT_KEY.test(key) && indentOf(lines[index + 1] ?? '') > lead.length;
    if (goesOn) proseIndent = lead.length;
    return `${lead}${key}: ${goesOn ? value.trim() : repairValue(key, value.trim())}`;
  });
  return repaired.join('\n');
}

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** Code fences, tabs, and what a word processor makes of a list's dash. */
function repairLineStart(line: string, tabWidth: number): string {
  return line
    .replace(/^\s*```.*/, '')
    .replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', ' '.repeat(tabWidth)))
    .replace(/^( *)[-–—•]\t/, `$1${'-'.padEnd(tabWidth)}`)
    .replace(/^( *)[–—•] /, '$1- ')
    .replace(/^( *)-(?=[a-z]+:)/i, '$1- ');
}

function repairValue(key: string, value: string): string {
  const [, double, single] = /^(?:[“”„"]([^“”„"]*)[“”]|[‘’]([^‘’]*)[‘’])\s*(?:#.*)?$/.exec(value) ?? [];
  const inCurlyQuotes = double ?? single ?? /^[“”„]([^“”„"]*)"\s*(?:#.*)?$/.exec(value)?.[1];
  if (inCurlyQuotes !== undefined) return JSON.stringify(inCurlyQuotes);
  if (/^colou?r$/i.test(key)) return value.replace(/^#\w+/, '"$&"');
  if (!TEXT_KEY.test(key)) return value;

  // Prose often holds what YAML reserves: `Beware: teeth`, `*sniff*`, `"Hi," it says`, `The #1 pest`.
  const isYaml = /^("([^"\\]|\\.)*("|$)|'([^']|'')*'|[|>][-+]?|)(\s+#.*)?$|^#\s/.test(value);
  const prose = value.replace(/\s#(\s.*)?$/, '').trim();
  const isReserved = /^[-?:,[\]{}#&*!|>'"%@`]|:(\s|$)|\s#/.test(prose);
  return isReserved && !isYaml ? JSON.stringify(prose) : value;
}

function reportSyntax({ document, lineAt }: ParsedYaml, lines: string[], findings: FileFindings): void {
  // One typo upsets the parser for the lines that follow, so only the first of a run is worth telling.
  let previous = Number.NEGATIVE_INFINITY;
  let told = 0;
  for (const error of document.errors) {
    const line = Math.min(lineAt(startOf(error, document)), lines.length);
    if (line > previous + 2 && told++ < MOST_SYNTAX_ERRORS) {
      const [cause, example] = explain(error);
      findings.line(line).error(`${quote(lines[line - 1] ?? '')} can't be read. ${cause}`, example);
    }
    previous = line;
  }
}

/** An open quote is noticed where the file ends, but has to be closed where it began. */
function startOf(error: YAMLError, document: Document): number {
  let start = error.pos[0];
  if (!/closing.*quote/.test(error.message)) return start;
  visit(document, {
    Scalar(_key, { range }): void {
      if (range && range[0] < error.pos[0] && error.pos[0] <= range[1]) start = range[0];
    },
  });
  return start;
}

function explain({ code, message }: YAMLError): [cause: string, example: string] {
  if (/closing.*quote/.test(message)) return ['A quote is opened and not closed.', 'colour: "#40c057"'];
  if (code === 'BAD_DQ_ESCAPE') return ['A backslash needs single quotes.', "name: 'Back\\slash'"];
  if (code === 'MULTIPLE_DOCS') return ['A line of dashes starts a second document.', '# ---'];
  return [
    'Check that this line and the next have a colon after the key, and start in the same column as the keys beside them.',
    'hp: 40',
  ];
}
