import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { binaryFormatOf, markupFormatOf, type NotText } from './formats.js';

export type { NotText };

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252'];
/** iconv-lite finds a mark and the byte order by itself. */
const VARIANT = /-(?:sig|le|be)$/i;
const SAMPLE_BYTES = 16_384;
/** Enough ordinary bytes that a stray zero does not look like UTF-16. */
const LEAD_BYTES = 128;
/** Valid in every one of the encodings, and as long as a unit of UTF-16. */
const TWO_BYTE_LETTER = Buffer.from('ö').toString('latin1');

/** A stray control character leaves a file text. In compressed or random bytes, one in ten is such. */
const MAX_CONTROL_SHARE = 0.05;

const ESCAPE = '\x1b';
const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;]{0,30}[mK]`, 'g');

/** Reads a text file however it was saved. Every line of the result ends in `\n` alone. */
export function decodeText(bytes: Uint8Array): { text: string; isUnicode: boolean } | { problem: NotText } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = binaryFormatOf(buffer);
  if (format) return { problem: format };
  const { encoding } = detect(sampleOf(buffer), { detectEncodings: ENCODINGS });
  if (encoding === null) return { problem: 'binary' };
  const text = tidy(iconv.decode(buffer, encoding.replace(VARIANT, '')));
  const problem = looksBinary(text) ? 'binary' : markupFormatOf(text);
  return problem ? { problem } : { text, isUnicode: /^utf/i.test(encoding) };
}

/**
 * jschardet expects a page of prose: it takes a list that starts with "BMW" for a bitmap, and digits in UTF-16 for
 * Chinese. ASCII bytes do not tell our encodings apart, so the sample starts near the first other byte and has letters
 * in their place. A file of a few bytes is repeated.
 */
function sampleOf(bytes: Buffer): Buffer {
  const all = bytes.toString('latin1');
  const first = all.search(/[\0\x80-\xff]/);
  // Given nothing, jschardet answers UTF-8 without loading its 45 MB of models.
  if (first < 0) return Buffer.alloc(0);
  const start = Math.max(0, first - (first % LEAD_BYTES) - LEAD_BYTES);
  const letters = all
    .slice(start, start + SAMPLE_BYTES)
    // eslint-disable-next-line no-control-regex -- byte 1 stays, because an emoji in UTF-32 needs it
    .replace(/[\x02-\x7f]{1,2}/g, ({ length }) => (length === 1 ? 'a' : TWO_BYTE_LETTER));
  return Buffer.alloc(Math.min(letters.length * 8, SAMPLE_BYTES), letters, 'latin1');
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
