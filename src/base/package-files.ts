import { fileURLToPath } from 'node:url';

// This file runs from dist/src/base, and from src/base under the tests.
const root = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../../../', import.meta.url);

/** The absolute path of something that ships in the package, such as `data` or `dist/src/cli/main.js`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, root));
}
