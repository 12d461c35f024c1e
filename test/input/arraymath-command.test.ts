import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { examplesPath } from '../../src/paths.js';
import { startWorld } from '../support/world.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1).join('\n');
const example = (name) => ({ name, bytes: readFileSync(join(examplesPath, name)) });
const rowsOf = ({ text }) => text.match(/^[-+\d. e]{36}$/gm) ?? [];
const pairsOf = (reply) => rowsOf(reply).map((row) => row.trim().split(/ +/, 2).map(Number).join(' '));
const namesOf = ({ message }) => message.attachments.map(({ name }) => name);

async function start(seat?) {
  const ada = (await startWorld()).player('Ada', seat);
  const file = (name, content) => (typeof content === 'string' ? { name, bytes: content } : content);
  return (x, y, more?) => ada.command('arraymath', { x: file('in1.dat', x), y: file('in2.dat', y), ...more });
}

test('the example pair gives a public table, its root and a chart', async () => {
  const reply = await (await start())(example('in1.dat'), example('in2.dat'));
  expect(reply.private).toBe(false);
  expect(reply.text.split('\n')).toEqual([
    '```',
    '           x           y           z',
    '       1.500       4.000       6.000',
    '      -2.000       3.250      -6.500',
    '       0.250       0.250       0.062',
    '      10.000       2.500      25.000',
    '       3.200       7.500      24.000',
    '```',
    'Sum of z: **48.562**. Square root of the sum: **6.969**',
  ]);
  const [chart] = reply.message.attachments;
  expect(chart.description).toContain('z ranges from -6.500 to 25.000');
  expect((await loadImage(chart.bytes)).width).toBe(720);
});

test('a list is cut to 20 numbers unless all are asked for', async () => {
  const run = await start();
  const twenty = await run(example('x20.dat'), example('y20.dat'));
  expect(rowsOf(twenty)).toHaveLength(20);
  expect(twenty.text).not.toContain('first');

  const cut = await run(example('x25.dat'), example('y25.dat'));
  expect(cut.text).toBe(`${twenty.text}\nI used the first 20 of 25 numbers. Add \`all:True\` to use them all.`);
  expect(namesOf(cut)).toEqual(['chart.png']);

  const all = await run(example('x25.dat'), example('y25.dat'), { all: true });
  expect(rowsOf(all)).toHaveLength(25);
  expect(namesOf(all)).toEqual(['chart.png', 'table.csv']);
});

test('the longest list is summed and attached whole', { tags: 'slow' }, async () => {
  const reply = await (await start())(upTo(100_000), '2 '.repeat(100_000), { all: true });
  expect(reply.text).toContain('**100000.500**\nThe table shows 20 of the 100,000 rows I used.');
  const lines = reply.message.attachments[1].bytes.toString().trimEnd().split('\r\n');
  expect([lines.length, lines.at(-1)]).toEqual([100_001, '100000,2,200000']);
});

test('what was skipped or assumed takes one line', async () => {
  const run = await start();
  const reply = await run('Mass\n1,000\n2,500', '# y\n2\n2', { decimal: 'comma' });
  expect(reply.text.split('\n').slice(-2)).toEqual([
    'Sum of z: **7.000**. Square root of the sum: **2.646**',
    'In `in1.dat`, I skipped the title `Mass` and read `1,000` with a decimal comma. In `in2.dat`, I skipped 1 comment.',
  ]);
});

test('a sum without a root keeps its table', async () => {
  const run = await start();
  for (const [x, y, sentence] of [
    ['1 2', '-3 1', /\*\*-1\.000\*\*.*negative.*no real square root/],
    ['1e-9 0', '-1 1', /\*\*-1\.000e-9\*\*.*negative/],
    ['1e308 1e308', '1 1', /sum of z is too large/],
  ]) {
    const reply = await run(x, y);
    expect(rowsOf(reply)).toHaveLength(2);
    expect(reply.text).toMatch(sentence);
  }
});

test('refusals are private, and name the file and the cause', async () => {
  const run = await start();
  for (const [x, y, sentence] of [
    [upTo(21), upTo(22), /`in1.dat` has 21 numbers and `in2.dat` has 22 numbers/],
    ['1,5', '2', /has 2 numbers.*\nIn `in1.dat`, I split `1,5` at commas/],
    ['1\n3.o', 'NaN', /^`in1.dat`, line 2: `3.o` isn't a number.*\n`in2.dat`, line 1: `NaN` isn't a finite/],
    ['1,000\n2,500', '1 2', /`in1.dat`, line 1: `1,000`.*`decimal:comma`.*`decimal:point`/],
    ['1 1e308', '1 1e308', /^Row 2 .*: 1.000e\+308 × 1.000e\+308 is too large/],
    ['1', '', /`in2.dat` is empty/],
    ['{\\rtf1 1}', '1', /`in1.dat` is rich text/],
    [{ name: 'big.dat', bytes: '1', size: 2 * 2 ** 20 + 1 }, '1', /`big.dat` is too large: the limit is 2 MB/],
    [{ name: '```@everyone', bytes: '1\n```@here' }, '1', /^`ˋˋˋ@everyone`, line 2: `ˋˋˋ@here` isn't a number/],
  ]) {
    const reply = await run(x, y);
    expect(reply.text).toMatch(sentence);
    expect([reply.private, rowsOf(reply)]).toEqual([true, []]);
  }
});

test('the files are sent even where Attach Files seems to be missing', async () => {
  const run = await start({ appPermissions: PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages });
  expect(namesOf(await run('3', '3', { all: true }))).toEqual(['chart.png', 'table.csv']);
});

test('wide values widen their column, and keep three decimals', async () => {
  const run = await start();
  expect((await run('12345.678\n1', '1000\n2')).text.split('\n')).toEqual([
    '```',
    '           x           y            z',
    '   12345.678    1000.000 12345678.000',
    '       1.000       2.000        2.000',
    '```',
    'Sum of z: **12345680.000**. Square root of the sum: **3513.642**',
  ]);
  expect((await run('1e-4', '1')).text).toContain('Sum of z: **1.000e-4**. Square root of the sum: **0.010**');
});

test('an empty cell is named, and refused where it would pair the wrong rows', async () => {
  const run = await start();
  const crossed = await run('x\r\n1\r\n\r\n3\r\n4\r\n', 'y\r\n10\r\n20\r\n\r\n40\r\n');
  expect(crossed.text).toMatch(/^`in1.dat` has an empty cell on line 3 and `in2.dat` on line 4/);
  expect(crossed.private).toBe(true);
  expect((await run('1,,3,4', '10;20;;40')).text).toMatch(/pair the wrong numbers/);

  const alike = await run('1\n\n3', '10,,30');
  expect(pairsOf(alike)).toEqual(['1 10', '3 30']);
  expect(alike.text).toContain('In `in1.dat`, I skipped an empty cell or line (line 2)');
  expect((await run('1\n\n3', '10 20 30')).text).toMatch(/the same length[^]*empty cell or line \(line 2\)/);
});

test("pandas' header 0 goes only where that makes the lists equally long", async () => {
  const run = await start();
  const dropped = await run('price\n150\n325', '0\n140.5\n331.25\n');
  expect(pairsOf(dropped)).toEqual(['150 140.5', '325 331.25']);
  expect(dropped.text).toContain('In `in2.dat`, I skipped the first line, `0`, which looks like a pandas header');
  expect(pairsOf(await run('0\n1', '5\n6'))).toEqual(['0 5', '1 6']);
  for (const x of ['0 1 2', '0.0\n1\n2', 'x\n0\n1\n2']) expect((await run(x, '5\n6')).text).toMatch(/the same length/);
  expect((await run('0\n1\n2', '5\n\n7')).text).toMatch(/the same length/);
});

test('a table needs its column named, for both files or for each', async () => {
  const run = await start();
  const table = 'Id,Weight,Price\n1,7.5,2\n2,6.25,3\n';
  expect((await run(table, '2 3')).text).toMatch(
    /^`in1.dat`, line 1 .*`Id`, `Weight`, and `Price`\. .*`column` option/,
  );
  expect((await run(table, '2 3', { column: 'Mass' })).text).toMatch(/no column `Mass`.*`Id`, `Weight`, and `Price`/);

  const one = await run(table, '4 5', { column: 'weight' });
  expect(pairsOf(one)).toEqual(['7.5 4', '6.25 5']);
  expect(one.text).toContain('In `in1.dat`, I read the column `Weight`.');
  expect(pairsOf(await run(table, table, { column: 'Weight, Price' }))).toEqual(['7.5 2', '6.25 3']);
  expect((await run('1', '2', { column: 'Weight' })).text).toContain('I skipped `column`');

  const wide = `${Array.from({ length: 200 }, (_, at) => `${'long name '.repeat(4)}${at}`)}\n${Array(200).fill(1)}`;
  expect((await run(wide, wide)).text).toContain('and 185 more');
});

test('two files of one name are told apart as x and y', async () => {
  const run = await start();
  const twins = (x, y) => run({ name: 'data.csv', bytes: x }, { name: 'data.csv', bytes: y });
  expect((await twins('1', '1 2')).text).toContain('`data.csv` (x) has 1 number and `data.csv` (y) has 2 numbers');
  expect((await twins('1', '1.o')).text).toMatch(/^`data.csv` \(y\), line 1/);
  expect((await twins('%PDF-1.7', '1')).text).toMatch(/^For x: `data.csv` is a PDF/);
  expect((await twins('1', 'Mass\n2')).text).toContain('In `data.csv` (y), I skipped the title');
});

test("asks about 2.500 where the sender's or the server's language has a decimal comma", async () => {
  const world = await startWorld();
  const files = { x: { name: 'x.txt', bytes: '1.000\n2.500' }, y: { name: 'y.txt', bytes: '2\n2' } };
  const ada = world.player('Ada', { moderator: true });
  expect((await ada.command('arraymath', files)).text).toContain('**7.000**');
  expect((await world.player('Pia', { locale: 'it' }).command('arraymath', files)).note).toContain('`decimal:comma`');
  await ada.command('settings language', { language: 'de' });
  expect((await ada.command('arraymath', files)).note).toContain('`1.000` could have a decimal point');
  expect((await ada.command('arraymath', { ...files, decimal: 'comma' })).text).toContain('**7000,000**');
});
