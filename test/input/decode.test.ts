import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/files/decode.js';

const bytes = (latin1) => Buffer.from(latin1, 'latin1');

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
])('reads %s (mark: %s) with any line ends', (encoding, addBOM) => {
  const line = fc.stringMatching(/^[a-z0-9 ,.]{3,20}[é€–ß]?$/);
  const file = fc.tuple(fc.array(line, { minLength: 1 }), fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'));
  fc.assert(
    fc.property(file, ([lines, end]) => {
      expect(decodeText(iconv.encode(lines.join(end), encoding, { addBOM }))).toMatchObject({ text: lines.join('\n') });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('says whether every byte was decoded', () => {
  expect(decodeText(bytes('caf\xe9'))).toEqual({ text: 'caf\ufffd', isWhole: false });
  expect(decodeText(bytes('caf\xe9'), 'windows-1252')).toEqual({ text: 'café', isWhole: true });
  expect(decodeText(Buffer.from('caf\ufffd'))).toMatchObject({ isWhole: true });
});

test.each([
  ['two files joined', Buffer.from('\ufeff1\n\ufeff2\n'), '1\n2\n'],
  ['a DOS file', bytes('1\r\n\x1a'), '1\n'],
  ['coloured output', bytes('\x1b[0;32m1.5\x1b[0m\n'), '1.5\n'],
  ['a word that starts like a bitmap', bytes('BMW\nvolvo\n'), 'BMW\nvolvo\n'],
  ['part of a larger buffer', new Uint8Array([0, 0x31, 0]).subarray(1, 2), '1'],
  ['nothing', bytes(''), ''],
])('reads %s', (_, file, text) => {
  expect(decodeText(file)).toMatchObject({ text });
});

test.each([
  ['rich-text', bytes('{\\rtf1\\ansi 1\\\n2}')],
  ['rich-text', Buffer.from('\ufeff{\\rtf1 1}', 'utf16le')],
  ['spreadsheet', bytes('PK\x03\x04\0\0[Content_Types].xml\0xl/workbook.xml')],
  ['spreadsheet', bytes('PK\x03\x04\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet')],
  ['spreadsheet', Buffer.concat([bytes('\xd0\xcf\x11\xe0'), Buffer.from('Workbook', 'utf16le')])],
  ['spreadsheet', bytes('<?xml version="1.0"?>\n<Workbook>')],
  ['document', bytes('PK\x03\x04\0\0[Content_Types].xml\0word/document.xml')],
  ['archive', bytes('PK\x03\x04\0\0in1.dat')],
  ['archive', bytes('\x1f\x8b\x08\0')],
  ['web-page', bytes('<!DOCTYPE html>\n<p>1')],
  ['pdf', bytes('%PDF-1.7\n')],
  ['picture', bytes('\x89PNG\r\n\x1a\n')],
  ['picture', bytes('\xff\xd8\xff\xe0')],
  ['picture', bytes('\0\0\0\x18ftypheic')],
  ['binary', bytes(`${'1,Ada,7.5\n'.repeat(9)}\0${'2,Bo,6.25\n'.repeat(9)}\n`)],
  ['binary', Buffer.from(new Float64Array([1.5, -2, 30]).buffer)],
  ['binary', Buffer.from(new Int16Array([1, 2, 3, 4]).buffer)],
])('names %s', (problem, file) => {
  expect(decodeText(file)).toEqual({ problem });
});
