import { expect, test } from 'vitest';
import { MAX_NUMBERS } from '../../src/arraymath/reader/list.js';
import { read } from './read.js';

// Each row is a file, then the line and the text that the refusal must point at.
const REFUSED = {
  'not-a-number': [
    ['1.5\n3.o\n30', 2, '3.o'],
    ['3.o\n2\n3', 1, '3.o'],
    ['l.5\n2\n3', 1, 'l.5'],
    ['O5\n2\n3', 1, 'O5'],
    ['x\n1O\n3', 2, '1O'],
    ['1,5\n3,o\n2,5', 2, '3,o'],
    ['1,2,x,4', 1, 'x'],
    ['1 2 three\n4', 1, 'three'],
    ['one 2 3\n4 5 6', 1, 'one'],
    ['1.5 metres\n2', 1, 'metres'],
    ['value\nabout 1.5\n2', 2, 'about'],
    ['value\n-\n2', 2, '-'],
    ['abc 2 3', 1, 'abc'],
    ['5 kg\n2', 1, 'kg'],
    ['1\n2\nTotal,3', 3, 'Total,3'],
    ['NaN\n1', 1, 'NaN'],
    ['1\n-inf', 2, '-inf'],
    ['[1, null]', 1, 'null'],
    ['#N/A\n1', 1, '#N/A'],
    ['1\n#DIV/0!', 2, '#DIV/0!'],
    ['1.#INF\n1', 1, '1.#INF'],
    ['1\n5 %', 2, '%'],
    ['1\n- 5', 2, '-'],
    ['1\n1//2', 2, '1//2'],
    ['1\n1/2', 2, '1/2'],
    ['1\n10²', 2, '10²'],
    ['1\n0x1F', 2, '0x1F'],
    ['1\n1d3', 2, '1d3'],
    ['1.5\n1.234.567', 2, '1.234.567'],
    ['[1, sqrt(4)]', 1, 'sqrt'],
    ['[1 2 ... 9]', 1, '...'],
    ['x =\n 1.0e+03 *\n 1.5 2.5', 2, '*'],
    ['x = [1, 2]\ny = [3, 4]', 2, 'y'],
    ['Ada 1\nBo 2', 1, 'Ada 1'],
    ['/* a\nb */ 1\nx', 3, 'x'],
  ],
  'only-words': [['\none two\nthree', 2, 'one two']],
  'thousands-or-decimal': [
    ['5\n1,000\n2,500', 2, '1,000'],
    ['"1,250","2,500"', 1, '1,250'],
    ['1,000', 1, '1,000'],
    ['1,000, 2,000', 1, '1,000'],
  ],
  'separator-or-decimal': [['1,5, 2,25', 1, '1,5']],
  'mixed-marks': [['1,5\n2\n2.5', 3, '2.5']],
  parentheses: [
    ['(1.5)\n(2.5)', 1, '(1.5)'],
    ['1.5 (2)\n3', 1, '(2)'],
  ],
  'open-comment': [['1\n/* 2\n3', 2, '/*']],
  'out-of-range': [['1\n1e999', 2, '1e999']],
};

test.each(Object.entries(REFUSED).flatMap(([kind, files]) => files.map((file) => [kind, ...file])))(
  '%s: %j',
  (kind, file, line, text) => {
    expect(read(file)).toEqual({ problem: { kind, line, text } });
  },
);

test.each(['', '\n \n', '[]', '# nothing yet', ';;\n;;'])('%j is empty', (file) => {
  expect(read(file)).toEqual({ problem: { kind: 'empty' } });
});

test('the decimal option is never bent to fit commas', () => {
  expect(read('1,5,2,5', 'comma').problem).toMatchObject({ kind: 'not-a-number' });
  expect(read('1,234.5\n2', 'comma').problem).toMatchObject({ kind: 'against-option', text: '1,234.5' });
  expect(read('"1,5"\n2', 'point').problem).toMatchObject({ kind: 'against-option', text: '1,5' });
});

test.each(['\n', ' ', ','])('the limit is exact for numbers divided by %j', (separator) => {
  expect(read(`1${separator}`.repeat(MAX_NUMBERS)).numbers).toHaveLength(MAX_NUMBERS);
  expect(read(`1${separator}`.repeat(MAX_NUMBERS + 1))).toEqual({ problem: { kind: 'too-many' } });
});
