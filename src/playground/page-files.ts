import { readFile } from 'node:fs/promises';
import { packageFile } from '../base/package-files.js';

const KINDS = new Map([
  ['html', { folder: 'assets/playground', contentType: 'text/html; charset=utf-8' }],
  ['css', { folder: 'assets/playground', contentType: 'text/css; charset=utf-8' }],
  ['svg', { folder: 'assets/playground', contentType: 'image/svg+xml' }],
  ['js', { folder: 'dist/src/playground/page', contentType: 'text/javascript; charset=utf-8' }],
]);

/** One of the page's own files. A name is letters and hyphens, so no path leads out of their folders. */
export async function pageFile(path: string): Promise<{ contentType: string; data: Buffer } | undefined> {
  const [, name, extension = ''] =
    /^\/([a-z-]{1,40}\.([a-z]+))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const kind = KINDS.get(extension);
  if (!kind) return undefined;
  try {
    return { contentType: kind.contentType, data: await readFile(packageFile(`${kind.folder}/${name}`)) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
