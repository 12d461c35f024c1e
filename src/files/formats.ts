// What people attach when they mean to attach plain text, told from how the file starts.

export type NotText = 'rich-text' | 'spreadsheet' | 'document' | 'web-page' | 'pdf' | 'picture' | 'archive' | 'binary';

export type WorkbookProblem = 'large-workbook' | 'old-workbook';

export const MAX_UNPACKED_MEGABYTES = 16;

const SIGNATURES: readonly (readonly [NotText, readonly string[]])[] = [
  ['pdf', ['%PDF-']],
  ['picture', ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*']],
  ['archive', ['\x1f\x8b', "7z\xbc\xaf'", 'Rar!\x1a', '\xfd7zXZ']],
];

// Office files are containers, and the names of their parts tell them from one another.
const ZIP = 'PK\x03\x04';
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const SPREADSHEET_PARTS = [
  'xl/workbook',
  'xl/worksheets',
  'opendocument.spreadsheet',
  'Index/Tables/',
  'W\0o\0r\0k\0b\0',
];
const DOCUMENT_PARTS = ['[Content_Types].xml', 'opendocument.', 'Index/Document'];

export function binaryFormatOf(bytes: Buffer): NotText | undefined {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith(ZIP) || start.startsWith(OLD_OFFICE)) {
    const holds = (part: string): boolean => bytes.includes(part, 0, 'latin1');
    if (SPREADSHEET_PARTS.some(holds)) return 'spreadsheet';
    return start.startsWith(OLD_OFFICE) || DOCUMENT_PARTS.some(holds) ? 'document' : 'archive';
  }
  if (/^(?:RIFF.{4}WEBP|.{4}ftyp(?:hei[cx]|avif|mif1)|BM.{4}\0{4})/s.test(start)) return 'picture';
  return SIGNATURES.find(([, signatures]) => signatures.some((signature) => start.startsWith(signature)))?.[0];
}

/** Formats that decode as text, but whose text is mostly markup. */
export function markupFormatOf(text: string): NotText | undefined {
  const start = text.slice(0, 1000).trimStart();
  if (start.startsWith('{\\rtf')) return 'rich-text';
  if (!start.startsWith('<')) return undefined;
  if (/<Workbook|Excel\.Sheet|opendocument\.spreadsheet/.test(start)) return 'spreadsheet';
  if (/<(?:!doctype html|html|table)\b/i.test(start)) return 'web-page';
  return start.includes('<svg') ? 'picture' : undefined;
}
