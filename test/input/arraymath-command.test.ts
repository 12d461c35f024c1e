import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { arraymath } from '../../commands/arraymath.js';
import { examplesPath } from '../../src/paths.js';
import { startWorld } from '../support/world.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1).join('\n');
const example = (name) => ({ name, bytes: readFileSync(join(examplesPath, name)) });
const rowsOf = ({ text }) => text.match(/^[-+\d. e]{36}$/gm) ?? [];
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
    'Square root of the sum of z: **6.969**',
  ]);
  const [chart] = reply.message.attachments;
  expect(chart.description).toContain('z lies between -6.500 and 25.000');
  expect((await loadImage(chart.bytes)).width).toBe(720);
});

test('a list is cut to 20 numbers unless all are asked for', async () => {
  const run = await start();
  const twenty = await run(example('x20.dat'), example('y20.dat'));
  expect(rowsOf(twenty)).toHaveLength(20);
  expect(twenty.text).not.toContain('first');

  const cut = await run(example('x25.dat'), example('y25.dat'));
  expect(cut.text).toBe(`${twenty.text}\nUsed the first 20 of 25 numbers; \`all:True\` uses them all.`);
  expect(namesOf(cut)).toEqual(['chart.png']);

  const all = await run(example('x25.dat'), example('y25.dat'), { all: true });
  expect(rowsOf(all)).toHaveLength(25);
  expect(namesOf(all)).toEqual(['chart.png', 'table.csv']);
});

test('the longest list is summed and attached whole', async () => {
  const reply = await (await start())(upTo(100_000), '2 '.repeat(100_000), { all: true });
  expect(reply.text).toContain('**100000.500**\nThe table shows 20 of the 100,000 rows used.');
  const lines = reply.message.attachments[1].bytes.toString().trimEnd().split('\r\n');
  expect([lines.length, lines.at(-1)]).toEqual([100_001, '100000,2,200000']);
});

test('what was skipped or assumed takes one line', async () => {
  const run = await start();
  const reply = await run('Mass\n1,000\n2,500', '# y\n2\n2', { decimal: 'comma' });
  expect(reply.text.split('\n').slice(-2)).toEqual([
    'Square root of the sum of z: **2.646**',
    'In `in1.dat`: skipped the title `Mass`, read `1,000` with a decimal comma. In `in2.dat`: skipped 1 comment.',
  ]);
});

test('a sum without a root keeps its table', async () => {
  const run = await start();
  for (const [x, y, sentence] of [
    ['1 2', '-3 1', /\*\*-1\.000\*\*.*negative.*no real square root/],
    ['1e-9 0', '-1 1', /\*\*-1\.000e-9\*\*.*negative/],
    ['1e308 1e308', '1 1', /sum of z overflows/],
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
    ['1,5', '2', /has 2 numbers.*\nIn `in1.dat`: split `1,5` at commas/],
    ['1\n3.o', 'NaN', /^`in1.dat`, line 2: `3.o` is not a number.*\n`in2.dat`, line 1: `NaN` is not a finite/],
    ['1,000\n2,500', '1 2', /`in1.dat`, line 1: `1,000`.*`decimal:comma`.*`decimal:point`/],
    ['1 1e308', '1 1e308', /^Row 2 .* overflows: 1.000e\+308 × 1.000e\+308/],
    ['1', '', /`in2.dat` is empty/],
    ['{\\rtf1 1}', '1', /`in1.dat` is rich text/],
    [{ name: 'big.dat', bytes: '1', size: 2 * 2 ** 20 + 1 }, '1', /`big.dat` is too large: the limit is 2 MB/],
    [{ name: '```@everyone', bytes: '1\n```@here' }, '1', /^`ˋˋˋ@everyone`, line 2: `ˋˋˋ@here` is not/],
  ]) {
    const reply = await run(x, y);
    expect(reply.text).toMatch(sentence);
    expect([reply.private, rowsOf(reply)]).toEqual([true, []]);
  }
});

test('without Attach Files the chart is left out and the missing CSV is explained', async () => {
  const run = await start({ appPermissions: PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages });
  const [plain, all] = [await run('3', '3'), await run('3', '3', { all: true })];
  expect([namesOf(plain), namesOf(all)]).toEqual([[], []]);
  expect(all.text).toBe(`${plain.text}\nThe CSV is missing because I lack the Attach Files permission here.`);
});

// The loopback Discord's limit is fixed, and above any CSV, so this one interaction is made by hand.
test('files over the size limit are left out', async () => {
  const { discord } = await startWorld();
  const file = discord.cdn.add({ name: 'in1.dat', bytes: upTo(200) }, 'ephemeral-attachments');
  const interaction = {
    options: { getAttachment: () => file, getBoolean: () => true, getString: () => null },
    appPermissions: new PermissionsBitField(PermissionFlagsBits.AttachFiles),
    attachmentSizeLimit: 1000,
  };
  const { message } = await arraymath.run(interaction, { apiUrl: discord.env.DISCORD_API_URL });
  expect(message).toEqual({ content: expect.stringContaining('over the size limit') });
});
