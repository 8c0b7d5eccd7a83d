import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** Asks for one line without showing it. Null if the input ends, or on Ctrl+C. */
export function askSecret(question: string): Promise<string | null> {
  // On a terminal readline takes over the echo, and it echoes to this.
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const isTerminal = process.stdin.isTTY === true;
  const input = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal: isTerminal,
    historySize: 0,
  });
  process.stdout.write(question);
  return new Promise((resolve) => {
    let answer: string | null = null;
    input.on('line', (line) => {
      // A piped file may start with a blank line, but Enter on a terminal is an answer.
      if (answer !== null || (!isTerminal && line.trim() === '')) return;
      answer = line;
      input.close();
    });
    input.on('close', () => {
      process.stdout.write('\n');
      if (!isTerminal) process.stdin.destroy();
      resolve(answer);
    });
  });
}
