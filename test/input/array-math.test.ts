import fc from 'fast-check';
import { expect, test } from 'vitest';
import { multiply } from '../../src/arraymath/products.js';
import { seriesOf } from '../../src/arraymath/series.js';
import { csv, formatNumber, table } from '../../src/arraymath/table.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const product = (x, y, all = true) => multiply({ x: { numbers: x, gaps: [] }, y: { numbers: y, gaps: [] } }, { all });
const sumOf = (values) =>
  product(
    values,
    values.map(() => 1),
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
  [9999999.9996, '10000000.000'],
  [-1000000, '-1000000.000'],
  [12345.678 * 1000, '12345678.000'],
  [999999999999999.875, '999999999999999.875'],
  [-999999999999999, '-999999999999999.000'],
  [1e15, '1.000e+15'],
  [-1.2345e15, '-1.234e+15'],
  [1.2355e15, '1.236e+15'],
  [1e21, '1.000e+21'],
  [-Number.MAX_VALUE, '-1.798e+308'],
])('%d is written %s', (value, text) => {
  expect(formatNumber(value, '.')).toBe(text);
});

test('every number has three decimals, and columns stay aligned and apart', () => {
  const value = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.maxSafeInteger(), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.record({ x: value, y: value, z: value }), { minLength: 1 }), (rows) => {
      const [header, ...lines] = table(rows, '.').split('\n').slice(1, -1);
      const ends = (line) => [...line.matchAll(/\S+/g)].map((cell) => cell.index + cell[0].length);
      for (const line of lines) {
        expect(line).toMatch(/^( +-?(\d{1,15}\.\d{3}|\d\.\d{3}e\+(1[5-9]|[2-9]\d|\d{3}))){3}$/);
        expect(ends(line)).toEqual(ends(header));
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});

test.each([
  ['keeps what plain addition loses', [1e16, 1, 3, -1e16], { kind: 'root', sum: 4, root: 2 }],
  ['keeps a small negative rest', [1e16, -1, -1e16], { kind: 'negative', sum: -1 }],
  ['takes binary noise for zero', [0.3, -0.1, -0.2], { kind: 'root', sum: 0, root: 0 }],
  ['knows a tiny negative', [-1e-30], { kind: 'negative', sum: -1e-30 }],
  ['names an overflow', [1e308, 1e308], { kind: 'overflow' }],
])('the sum %s', (_, values, total) => {
  expect(sumOf(values).total).toEqual(total);
});

test('lengths are compared before the cut, and overflow after it', () => {
  expect(product(upTo(21), upTo(22), false)).toEqual({ problem: { kind: 'unequal' } });
  const list = [...upTo(20), 1e200];
  expect(product(list, list, false)).toMatchObject({ total: { root: Math.sqrt(2870) } });
  expect(product(list, list)).toMatchObject({ problem: { kind: 'overflow', position: 21 } });
});

test('the CSV loses no digit', () => {
  const { rows } = product([0.0625, -1e-9], [3, 2]);
  expect(csv(rows, ',').toString()).toBe('x;y;z\r\n0,0625;3;0,1875\r\n-1e-9;2;-2e-9\r\n');
  expect(csv(rows, '.').toString()).toBe('x,y,z\r\n0.0625,3,0.1875\r\n-1e-9,2,-2e-9\r\n');
});

test('a chart of 100,000 values draws few of them, and keeps a spike', () => {
  const { points } = seriesOf(upTo(100_000).map((row) => (row === 70_001 ? -50 : Math.sin(row))));
  expect(points.length).toBeLessThanOrEqual(500);
  expect(points).toContainEqual({ x: 70_001, y: -50 });
});
