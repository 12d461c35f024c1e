import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { CODE_PAGES, type CodePage } from './code-pages.js';
import { binaryFormatOf, markupFormatOf, type NotText } from './formats.js';

export type { NotText };

/** What stands in for bytes that do not decode. */
export const UNDECODED = '\ufffd';

/** A stray control character leaves a file text. In compressed or random bytes, one in ten is such. */
const MAX_CONTROL_SHARE = 0.05;

const ESCAPE = '\x1b';
const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;]{0,30}[mK]`, 'g');

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** A byte order mark decides, and else the code page. Every line of the result ends in `\n` alone. */
export function decodeText(
  bytes: Uint8Array,
  codePage?: CodePage,
): { text: string; isWhole: boolean } | { problem: NotText } {
  const format = binaryFormatOf(bufferOf(bytes));
  if (format) return { problem: format };
  const text = tidy(legacyHookDecode(bytes, codePage ?? 'utf-8'));
  const problem = looksBinary(text) ? 'binary' : markupFormatOf(text);
  // A sound file can hold the stand-in itself, from an earlier mishap that no code page will mend.
  return problem ? { problem } : { text, isWhole: !text.includes(UNDECODED) || isUtf8(bytes) };
}

export interface Decoding {
  readonly codePage: CodePage;
  readonly sample: string;
}

/** The first few words that are not ASCII, as each code page would read them. */
export function decodings(bytes: Uint8Array): Decoding[] {
  const all = bufferOf(bytes).toString('latin1');
  const first = all.search(/[\x80-\xff]/);
  const words = all.slice(Math.max(0, first - 40), first + 4000).split(/[\0-?]+/);
  const odd = [...new Set(words.filter((word) => /[\x80-\xff]/.test(word)))].slice(0, 3);
  const sample = Buffer.from(odd.join(', '), 'latin1');
  return CODE_PAGES.map(({ label }) => ({ codePage: label, sample: legacyHookDecode(sample, label) })).filter(
    (decoding) => !decoding.sample.includes(UNDECODED),
  );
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
