import { homedir } from 'node:os';

/** No shell has expanded a `~` in `.env`. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
