import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { count } from './findings.js';
import { LIMITS } from './limits.js';

export type TextFile = { type: 'text'; text: string } | { type: 'unreadable'; cause: string };

/** What a word processor or spreadsheet saves by default, by its first bytes. */
const NOT_PLAIN_TEXT: [start: string, what: string][] = [
  ['PK\x03\x04', 'a spreadsheet, a Word document or a zip file'],
  ['\xd0\xcf\x11\xe0', 'an Excel or Word document'],
  ['{\\rtf', 'rich text (RTF)'],
  ['%PDF-', 'a PDF'],
];

/** Reads a file that a person saved, in whatever encoding and line ending, as text with `\n` between lines. */
export function readTextFile(path: string): TextFile {
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return unreadable('This is not a file. Rename it, or put a text file in its place.');
    if (stats.size > LIMITS.fileBytes) return unreadable('The file is over 1 MB, the most that is read.');
    bytes = readFileSync(path);
  } catch (error) {
    return unreadable(`The file can't be opened: ${fileFault(error)}.`);
  }
  return decodeText(bytes);
}

function decodeText(bytes: Buffer): TextFile {
  const head = bytes.toString('latin1', 0, 8);
  const format = NOT_PLAIN_TEXT.find(([start]) => head.startsWith(start));
  if (format) return unreadable(`This is ${format[1]}, not plain text. Save it again as plain text or CSV.`);

  const text = decode(bytes)
    .replace(/\r\r\n|\r\n|[\r\u0085\u2028\u2029]/g, '\n')
    // Byte-order marks (also in the middle of joined files), zero-width spaces, soft hyphens, DOS's end mark.
    .replace(/[\ufeff\u200b\u2060\u00ad]|\cZ\n?$/g, '')
    // Web pages are full of spaces that only look ordinary.
    .replace(/(?! )\p{Zs}/gu, ' ');
  if (text.includes('\0')) return unreadable('This is not plain text. Save it again as UTF-8 text.');
  const lines = text.split('\n', LIMITS.fileLines + 1);
  if (lines.length > LIMITS.fileLines)
    return unreadable(`The file has over ${count(LIMITS.fileLines, 'line')}, the most that is read.`);
  const long = lines.findIndex((line) => line.length > LIMITS.lineLength);
  if (long >= 0)
    return unreadable(
      `Line ${long + 1} has over ${count(LIMITS.lineLength, 'character')}, the most that is read.`,
    );
  return { type: 'text', text };
}

/** Why a file operation failed, in an owner's words. */
export function fileFault(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return "it doesn't exist";
  if (code === 'ENOTDIR') return 'it is not a folder';
  if (code === 'EACCES' || code === 'EPERM') return 'this user has no permission';
  if (code === 'EBUSY') return 'another program has locked it';
  return code ?? message;
}

function unreadable(cause: string): TextFile {
  return { type: 'unreadable', cause };
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const firstZero = bytes.indexOf(0);
  if (firstZero === -1) return decodeSingleBytes(bytes);

  // PowerShell's `>>` adds UTF-16 lines to a file of any encoding.
  const isAppended = firstZero > 2 && bytes[firstZero - 2] === 0x0a;
  if (isAppended) {
    const tail = new TextDecoder('utf-16le').decode(bytes.subarray(firstZero - 1));
    return decodeSingleBytes(bytes.subarray(0, firstZero - 1)) + tail;
  }
  // UTF-16 with no mark: the zeros are the high halves of its digits, commas and line ends.
  const zeros = bytes.filter((byte) => byte === 0).length;
  if (bytes.length % 2 === 1 || zeros < bytes.length / 16) return decodeSingleBytes(bytes);
  const evenZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  return new TextDecoder(evenZeros > zeros / 2 ? 'utf-16be' : 'utf-16le').decode(bytes);
}

/** UTF-8, but for any line that isn't: two editors may have saved one file. */
function decodeSingleBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  // Without `stream`, some Node releases read Windows-1252 as Latin-1 and lose its quotes and dashes.
  const windows = new TextDecoder('windows-1252');
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/[^\r\n]+/g, (latin1) => {
      const line = Buffer.from(latin1, 'latin1');
      return isUtf8(line) ? line.toString('utf8') : windows.decode(line, { stream: true });
    });
}
