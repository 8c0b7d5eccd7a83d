interface LoggedError {
  type?: string;
  message?: string;
  code?: unknown;
  stack?: string;
  cause?: unknown;
}

const LABELS: Partial<Record<string, [label: string, colour: number]>> = {
  debug: ['Debug: ', 90],
  warn: ['Warning: ', 33],
  error: ['Error: ', 31],
};

/** One of the log's JSON lines, for a person. Stack traces are shown only on request. */
export function terminalLine(json: string, { colour, stacks }: { colour: boolean; stacks: boolean }): string {
  const { level, time, pid: _, msg, err, ...fields } = JSON.parse(json);
  const paint = (code: number, text: string): string =>
    colour && text ? `\x1b[${code}m${text}\x1b[0m` : text;
  const [label = '', labelColour = 0] = LABELS[level] ?? [];
  const details = Object.entries(fields).map(
    ([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  if (err) details.unshift(causes(err));
  const aside = details.length > 0 ? ` (${details.join('; ')})` : '';
  const stack = stacks && err?.stack ? String(err.stack).split('\n').slice(1) : [];

  const clock = paint(90, new Date(time).toTimeString().slice(0, 8));
  const line = `${clock} ${paint(labelColour, label)}${oneLine(String(msg))}${paint(90, oneLine(aside))}`;
  return [line, ...stack.map((frame) => `    ${oneLine(frame).trim()}`), ''].join('\n');
}

function causes(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { type, message, code, cause } = error as LoggedError;
  const own = message || String(code ?? type);
  return cause ? `${own}: ${causes(cause)}` : own;
}

/** Nothing that is logged can forge a line, or send the terminal a command. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}
