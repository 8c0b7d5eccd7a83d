import pino, { type DestinationStream, type LevelWithSilent } from 'pino';
import type { Logger } from '../base/logger.js';
import { passwordsIn, redactor } from './redact.js';
import { terminalLine } from './terminal-line.js';

type Output = DestinationStream & { isTTY?: boolean; hasColors?(): boolean };

interface LogSettings {
  logLevel: LevelWithSilent;
  token: string | null;
  databaseKey: string | null;
  databaseUrl: string;
}

/** Plain sentences on a terminal and JSON lines anywhere else, with every secret taken out of both. */
export function createLogger(
  settings: LogSettings,
  // Written synchronously, so that the last lines survive an exit.
  output: Output = process.stdout.isTTY ? process.stdout : pino.destination({ sync: true }),
): Logger {
  const { token, databaseKey, databaseUrl, logLevel } = settings;
  const redact = redactor([token ?? '', databaseKey ?? '', ...passwordsIn(databaseUrl)]);
  const style = {
    colour: output.hasColors?.() ?? false,
    stacks: logLevel === 'debug' || logLevel === 'trace',
  };

  const log = pino(
    {
      level: logLevel,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // By then an error is plain data, which pino's own serializer would call an Object.
      serializers: { err: (error) => error },
    },
    output.isTTY ? { write: (json) => output.write(terminalLine(json, style)) } : output,
  );

  const at =
    (level: keyof Logger): Logger[keyof Logger] =>
    (fields, message) => {
      if (log.isLevelEnabled(level)) log[level](redact(fields) as object, String(redact(message)));
    };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
