/** Past this many errors in one file, the rest are only counted: it is the wrong file, or wrong throughout. */
const MOST_LISTED = 50;

/** A file, or a line of it, about which something can be said. */
export interface Place {
  error(cause: string, example?: string): void;
  warn(cause: string): void;
}

export interface FileFindings extends Place {
  /** Lines count from 1. */
  line(number: number): Place;
}

export interface Findings {
  file(path: string): FileFindings;
  errorCount(): number;
  /** Each is one line, in order of file and line. */
  list(severity: Severity): string[];
}

type Severity = 'error' | 'warning';

interface Finding {
  severity: Severity;
  line: number | null;
  text: string;
}

/** Collects what is wrong with the data files, so that an owner hears all of it at once. */
export function createFindings(): Findings {
  const byFile = new Map<string, Finding[]>();
  let errors = 0;

  function file(path: string): FileFindings {
    const found = byFile.get(path) ?? [];
    byFile.set(path, found);
    const place = (line: number | null): Place => ({
      error(cause, example): void {
        errors++;
        found.push({ severity: 'error', line, text: example ? `${cause} Example: ${example}` : cause });
      },
      warn(cause): void {
        found.push({ severity: 'warning', line, text: cause });
      },
    });
    return { ...place(null), line: place };
  }

  function list(severity: Severity): string[] {
    return [...byFile].flatMap(([path, found]) => {
      const all = found.filter((each) => each.severity === severity);
      const lines = all
        .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
        .slice(0, MOST_LISTED)
        .map(({ line, text }) => `${path}${line === null ? '' : `, line ${line}`}: ${text}`);
      if (all.length > MOST_LISTED)
        lines.push(`${path}: And ${count(all.length - MOST_LISTED, `more ${severity}`)}.`);
      // A file's name or text must not start a line of its own, or steer the terminal.
      return lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?'));
    });
  }

  return { file, list, errorCount: () => errors };
}

/** An owner's own words, short enough to repeat in a message. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `"${line.length > 40 ? `${line.slice(0, 37)}...` : line}"`;
}

/** `1 row`, `10,000 rows`. */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString('en-GB')} ${number === 1 ? one : many}`;
}
