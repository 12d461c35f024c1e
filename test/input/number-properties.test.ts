import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { fileRefusals } from '../../src/arraymath/refusals.js';
import { decodeText } from '../../src/files/decode.js';
import { ENGLISH, sentencesIn } from '../../src/languages/language.js';
import { read } from './read.js';

const anyNumber = fc
  .oneof(fc.integer({ min: -1500, max: 1500 }), fc.double({ noNaN: true, noDefaultInfinity: true }))
  .map((value) => value + 0);
const listOf = (number) => fc.array(number, { minLength: 1, maxLength: 30 });

const spelling = fc.constantFrom(
  String,
  (value) => value.toExponential(18),
  (value) => value.toExponential().toUpperCase(),
  (value) => value.toExponential(17).replace('e', 'D'),
  (value) => String(value).replace('-', '−'),
  (value) => (value > 0 ? `+${value}` : String(value)),
  (value) => `"${value}"`,
);
const top = fc.constantFrom('', '\n\n', 'x\n', 'Readings of run 5\n\nvalue\n', '# 3 runs\n');
const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be');

test('any list reads back equal, in any spelling, layout and encoding', () => {
  const separator = fc.constantFrom(' ', '  ', '\t', ', ', ';', '; ', '\n', '\n\n', ',\n', ' # 7\n');
  const cells = listOf(fc.tuple(anyNumber, spelling, separator));
  const saved = fc.tuple(encoding, fc.boolean(), fc.constantFrom('\n', '\r\n', '\r'));
  fc.assert(
    fc.property(cells, top, saved, (list, title, [name, addBOM, lineEnd]) => {
      const text = title + list.map(([value, spell, after]) => spell(value) + after).join('');
      const decoded = decodeText(
        iconv.encode(text.replaceAll('\n', lineEnd), name, { addBOM: addBOM || name !== 'utf-8' }),
      );
      expect(read(decoded.text)).toMatchObject({ numbers: list.map(([value]) => value) });
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('any array reads back equal', () => {
  const wrap = fc.constantFrom(
    (list) => list.join(),
    (list) => JSON.stringify(list),
    (list) => JSON.stringify({ x: list }),
    (list) => JSON.stringify({ x: list }, null, 2),
    (list) => `x = np.array([${list.join(', ')}])`,
    (list) => `x <- c(${list.join(',')})`,
    (list) => `double x[] = {${list.join(',\n')}};`,
  );
  fc.assert(
    fc.property(listOf(anyNumber), wrap, (numbers, write) => {
      expect(read(write(numbers))).toMatchObject({ numbers });
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a column from a spreadsheet in any locale reads back equal', () => {
  const locale = fc.constantFrom(
    'en-US',
    'en-IN',
    'de-DE',
    'de-CH',
    'fr-FR',
    'sv-SE',
    'pt-BR',
    'ru-RU',
    'ar-EG',
    'fa-IR',
  );
  const cents = fc.integer({ min: -2e9, max: 2e9 }).chain((n) => fc.constantFrom(n / 100, (n % 1e5) / 100 + 0));
  const column = fc.array(cents, { minLength: 2, maxLength: 20 });
  const layout = fc.tuple(fc.constantFrom('\n', ';', '\t', ';;\n'), fc.constantFrom('', '"'), fc.boolean());
  fc.assert(
    fc.property(column, locale, top, layout, (numbers, name, title, [separator, quote, useGrouping]) => {
      const cells = numbers.map((value) => value.toLocaleString(name, { minimumFractionDigits: 2, useGrouping }));
      expect(read(title + cells.map((cell) => quote + cell + quote).join(separator))).toMatchObject({ numbers });
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('a stray letter in a number is refused at its line', () => {
  const decimals = fc.array(
    fc.nat(1e6).map((n) => (n / 100).toFixed(2)),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(decimals, fc.nat(), fc.nat(), fc.constantFrom(...'oOlIxq'), (cells, row, column, letter) => {
      const at = row % cells.length;
      const typo = [...cells[at]].with(1 + (column % (cells[at].length - 1)), letter).join('');
      expect(read(cells.with(at, typo).join('\n'))).toEqual({
        problem: { kind: 'not-a-number', line: at + 1, text: typo },
      });
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('any bytes give finite numbers or a named refusal', () => {
  const piece = fc.constantFrom(...'0123456789,,..;;  \t\n\n-+e"\'()[]{}#%$/*=:x|\u00a0', '000', 'c(', 'sep=', 'NaN');
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.array(piece, { maxLength: 14 }).map((pieces) => Buffer.from(pieces.join(''))),
  );
  const outcomes = { notText: 0, notNumbers: 0, numbers: 0 };
  function expectNamed(outcome, problem) {
    const refusal = fileRefusals(sentencesIn(ENGLISH), { x: 'in1.dat', y: 'in2.dat' }, { x: problem });
    expect(refusal).toMatch(/^`in1\.dat`.{20,300}\.$/);
    outcomes[outcome]++;
  }
  fc.assert(
    fc.property(bytes, fc.constantFrom(undefined, 'point', 'comma'), (file, mark) => {
      const decoded = decodeText(file);
      if ('problem' in decoded) return expectNamed('notText', decoded.problem);
      const list = read(decoded.text, mark);
      if ('problem' in list) return expectNamed('notNumbers', list.problem);
      expect(list.numbers.length > 0 && list.numbers.every(Number.isFinite)).toBe(true);
      outcomes.numbers++;
    }),
    { seed: 8, numRuns: 5000 },
  );
  // Otherwise a reader that refused everything would pass.
  for (const [outcome, count] of Object.entries(outcomes)) expect(count, outcome).toBeGreaterThan(300);
});
