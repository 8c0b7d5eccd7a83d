const HIDDEN = '[hidden]';
const MAX_DEPTH = 6;

/** Secrets that are known by their form: interaction tokens, in a URL or bare, and a URL's password. */
const FORMS: [RegExp, string][] = [
  [/(\/(?:interactions|webhooks)\/\d+\/)[^/\s?"']+/g, `$1${HIDDEN}`],
  [/aW50ZXJhY3Rpb246[\w-]+/g, HIDDEN],
  [/(:\/\/[^\s:/@]*:)[^\s/]+@/g, `$1${HIDDEN}@`],
];

/** A database URL's password, as written there and as the driver reads it. */
export function passwordsIn(url: string): string[] {
  const written = [/:\/\/[^:/@]*:(.+)@/.exec(url)?.[1], /[?&]password=([^&]+)/.exec(url)?.[1]];
  return written.flatMap((password) => {
    if (!password) return [];
    try {
      return [password, decodeURIComponent(password)];
    } catch {
      return [password];
    }
  });
}

/** Makes a function that copies a value as plain data, with every secret in its text hidden. */
export function redactor(secrets: string[]): (value: unknown) => unknown {
  const longestFirst = secrets.filter(Boolean).toSorted((a, b) => b.length - a.length);

  function redact(value: unknown, depth: number): unknown {
    if (typeof value === 'string') {
      const known = longestFirst.reduce((text, secret) => text.replaceAll(secret, HIDDEN), value);
      return FORMS.reduce((text, [form, replacement]) => text.replace(form, replacement), known);
    }
    if (typeof value !== 'object' || value === null || value instanceof Date) return value;
    if (depth === MAX_DEPTH || ArrayBuffer.isView(value)) return '[left out]';
    if (Array.isArray(value)) return value.map((item) => redact(item, depth + 1));
    const fields = Object.entries(value instanceof Error ? describe(value) : value);
    return Object.fromEntries(fields.map(([key, field]) => [key, redact(field, depth + 1)]));
  }
  return (value) => redact(value, 0);
}

/** Only these fields: libraries also hang requests, players' messages and whole clients on their errors. */
function describe(error: Error & { code?: unknown; status?: unknown }): object {
  const { name, message, code, status, stack, cause } = error;
  return { type: name, message, code, status, stack, cause };
}
