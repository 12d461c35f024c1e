import fc from 'fast-check';
import { expect, test } from 'vitest';
import { multiply } from '../../src/rules/array-math.js';
import { resultMessage } from '../../src/views/arraymath/result.js';
import { seriesOf } from '../../src/views/arraymath/series.js';
import { csv, formatNumber } from '../../src/views/arraymath/table.js';
import { finish, read } from './read.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const sumOf = (values) =>
  multiply(
    values,
    values.map(() => 1),
    { all: true },
  );

// The texts are those of C's %.3f, and of %.3e less the zero that pads its exponent.
test.each([
  [0.0625, '0.062'],
  [0.1875, '0.188'],
  [-2.3125, '-2.312'],
  [0.06250000000000001, '0.063'],
  [1.0005, '1.000'],
  [2.0005, '2.001'],
  [-0.0001, '-0.000'],
  [9999999.999, '9999999.999'],
  [9999999.9996, '1.000e+7'],
  [-1000000, '-1.000e+6'],
  [98765432.25, '9.877e+7'],
  [12345000, '1.234e+7'],
  [12355000, '1.236e+7'],
  [1e21, '1.000e+21'],
  [-Number.MAX_VALUE, '-1.798e+308'],
])('%d is written %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('every number has three decimals and leaves a space in its column', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(formatNumber(value)).toMatch(/^(?=.{5,11}$)-?\d+\.\d{3}(e\+\d+)?$/);
    }),
    { seed: 9, numRuns: 1000 },
  );
});

test.each([
  ['keeps what plain addition loses', [1e16, 1, 3, -1e16], { kind: 'root', root: 2 }],
  ['keeps a small negative rest', [1e16, -1, -1e16], { kind: 'negative', sum: -1 }],
  ['takes binary noise for zero', [0.3, -0.1, -0.2], { kind: 'root', root: 0 }],
  ['knows a tiny negative', [-1e-30], { kind: 'negative', sum: -1e-30 }],
  ['names an overflow', [1e308, 1e308], { kind: 'overflow' }],
])('the sum %s', (_, values, total) => {
  expect(sumOf(values).total).toEqual(total);
});

test('lengths are compared before the cut, and overflow after it', () => {
  expect(multiply(upTo(21), upTo(22), { all: false })).toEqual({ problem: { kind: 'unequal' } });
  const list = [...upTo(20), 1e200];
  expect(multiply(list, list, { all: false })).toMatchObject({ count: 21, total: { root: Math.sqrt(2870) } });
  expect(multiply(list, list, { all: true })).toMatchObject({ problem: { kind: 'overflow', position: 21 } });
});

test('the CSV loses no digit', () => {
  const { rows } = multiply([0.0625, -1e-9], [3, 2], { all: true });
  expect(finish(csv(rows)).toString()).toBe('x,y,z\r\n0.0625,3,0.1875\r\n-1e-9,2,-2e-9\r\n');
});

test.each([1, 20, 45, 50, 51, 1000])('%i rows fit a message beside long names and many remarks', (count) => {
  const long = 'Wordy '.repeat(50);
  const text = `# a\n${long}\n${long}\n\`\`\`\n1. $1.234.567.890.123,456789\n2. (1.234.567.890.123,456789)\n""\n3. 1;;2`;
  const list = { ...read(text), name: `\`\`\`${long}` };
  expect(list.remarks.length).toBeGreaterThan(7);
  const { content } = resultMessage({ lists: [list, list], products: sumOf(upTo(count)), csv: 'not-allowed' });
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content.split('```')).toHaveLength(3);
  const shown = content.match(/^[ \d.]{36}$/gm).length;
  expect(content.includes(`shows ${shown} of`)).toBe(shown < count);
});

test('a chart of 100,000 values draws few of them, and keeps a spike', () => {
  const { points } = seriesOf(upTo(100_000).map((row) => (row === 70_001 ? -50 : Math.sin(row))));
  expect(points.length).toBeLessThanOrEqual(500);
  expect(points).toContainEqual({ x: 70_001, y: -50 });
});
