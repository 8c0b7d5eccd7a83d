type Write = (fields: Record<string, unknown>, message: string) => void;

/** The operator's structured log (not a player's story). An error goes in the `err` field. */
export interface Logger {
  debug: Write;
  info: Write;
  warn: Write;
  error: Write;
}
