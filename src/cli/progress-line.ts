const ERASE_LINE = '\r\x1b[K';

/** One line that is written over, if there is a terminal to show it. Showing '' clears it. */
export function progressLine(): (line: string) => void {
  let shown = '';
  return (line) => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(ERASE_LINE + line);
    shown = line;
  };
}
