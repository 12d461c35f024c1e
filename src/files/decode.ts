import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import { binaryFormatOf, markupFormatOf, type NotText } from './formats.js';

export type { NotText };

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be' | 'windows-1252';

// The mark of UTF-32LE starts with that of UTF-16LE, so it comes first.
const MARKS: readonly (readonly [string, Encoding])[] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** A stray control character leaves a file text. In compressed or random bytes, one in ten is such. */
const MAX_CONTROL_SHARE = 0.05;

const ESCAPE = '\x1b';
const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;]{0,30}[mK]`, 'g');

const loadPackage: (name: 'iconv-lite') => typeof Iconv = createRequire(import.meta.url);

/** Reads a text file however it was saved. Every line of the result ends in `\n` alone. */
export function decodeText(bytes: Uint8Array): { text: string } | { problem: NotText } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = binaryFormatOf(buffer);
  if (format) return { problem: format };
  const text = tidy(decodeAs(encodingOf(buffer), buffer));
  const problem = looksBinary(text) ? 'binary' : markupFormatOf(text);
  return problem ? { problem } : { text };
}

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 4);
  const marked = MARKS.find(([mark]) => start.startsWith(mark));
  return marked?.[1] ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Digits, Latin letters and line ends each have a zero byte in UTF-16, always on the same side. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  if (bytes.length % 2 !== 0 || !bytes.includes(0)) return undefined;
  let lead = 0;
  for (let at = 0; at < bytes.length; at += 2) lead += Number(bytes[at + 1] === 0) - Number(bytes[at] === 0);
  if (Math.abs(lead) < bytes.length / 16) return undefined;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeAs(encoding: Encoding, bytes: Buffer): string {
  if (encoding === 'utf-8') return bytes.toString('utf8');
  // Node 20's own TextDecoder lacks UTF-32, and reads the quotes and dashes of Windows-1252 as control characters.
  return loadPackage('iconv-lite').decode(bytes, encoding);
}

/** Files that were joined keep a byte order mark each, a shell's output may keep its colours, and DOS tools end a file with Ctrl+Z. */
function tidy(text: string): string {
  const lines = text
    .replaceAll('\ufeff', '')
    .replace(COLOUR_CODE, '')
    .replace(/\r\r\n|\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
  return lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
}

function looksBinary(text: string): boolean {
  if (text.includes('\0')) return true;
  const controls = text.length - text.replace(/[^\P{Cc}\t\n]+/gu, '').length;
  return controls > text.length * MAX_CONTROL_SHARE;
}
