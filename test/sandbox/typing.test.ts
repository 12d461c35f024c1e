import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { menuOf } from '../../src/sandbox/player/definitions.js';
import { drawMarkdown } from '../../src/sandbox/terminal/markdown.js';
import { findEntry, readOptions } from '../../src/sandbox/terminal/slash-command.js';
import { plain } from '../../src/views/text.js';
import { command, option } from './tiny-bot.js';

describe('a typed command', () => {
  const required = { required: true };
  const menu = menuOf([
    command('game', [
      option('mode', 3, { choices: [{ name: 'Race', value: 'race' }] }),
      option('strikes', 4),
      option('category', 3),
    ]),
    command('say', [option('phrase', 3)]),
    command('math', [option('x', 11, required), option('y', 11, required), option('all', 5)]),
    command('admin', [option('role', 1, { options: [option('name', 3, required), option('role', 8, required)] })]),
  ]);
  const read = (line) => {
    const { entry, rest } = findEntry(menu, line);
    return readOptions(entry, rest);
  };

  test.each([
    ['/game', {}],
    ['/game mode:race strikes:3', { mode: 'race', strikes: 3 }],
    ['/GAME Strikes: 3 RACE', { mode: 'race', strikes: 3 }],
    ['/game 3 wild animals', { strikes: 3, category: 'wild animals' }],
    ['/game category:wild animals strikes:3', { strikes: 3, category: 'wild animals' }],
    ['/say Aug 18,  2002', { phrase: 'Aug 18,  2002' }],
    ["/say note: it's 5 o'clock", { phrase: "note: it's 5 o'clock" }],
    ['/say phrase:"at 12:30"', { phrase: 'at 12:30' }],
    ['/say "Apollo" 11', { phrase: '"Apollo" 11' }],
    ['/say 2002', { phrase: '2002' }],
    ['/admin role hosts @Hosts', { name: 'hosts', role: 'Hosts' }],
    ['/math y:in2.dat in1.dat all:True', { x: { name: 'in1.dat' }, y: { name: 'in2.dat' }, all: true }],
  ])('%s', (line, values) => {
    expect(read(line)).toMatchObject(values);
    expect(Object.keys(read(line)).sort()).toEqual(Object.keys(values).sort());
  });

  test('a path may hold spaces', () => {
    const folder = mkdtempSync(join(tmpdir(), 'typing-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'my list.txt');
    writeFileSync(path, '1 2');
    const file = { name: 'my list.txt', bytes: Buffer.from('1 2') };
    expect(read(`/math "${path}" ${path.replaceAll(' ', '\\ ')}`)).toEqual({ x: file, y: file });
  });

  test.each([
    ['/nothing', 'The commands are /game, /say, /math, /admin.'],
    ['/admin', '/admin role name role'],
    ['/game strike:3', 'no option strike'],
    ['/math absent.dat in2.dat', 'no file absent.dat'],
    ['/math in1.dat in2.dat yes more', 'No option is left for more'],
  ])('%s is refused', (line, reason) => expect(() => read(line)).toThrow(reason));
});

describe('markdown', () => {
  const draw = (text) => drawMarkdown(text, { width: 40, hasColor: false, nameOf: (id) => ({ 7: 'Bo' })[id] });

  test.each([
    ['**bold** and *slanted* and snake_case_name', ['bold and slanted and snake_case_name']],
    ['`* * e *` **`X X`**', ['* * e * X X']],
    ['2 * 3 * 4', ['2 * 3 * 4']],
    ['<@7> used </help:1>', ['@Bo used /help']],
    ['## Title\n- one\n-# small', ['Title', '• one', 'small']],
    ['above\n```\n   *1*\n```\nbelow', ['above', '   *1*', 'below']],
    ['word '.repeat(9).trim(), ['word '.repeat(8).trim(), 'word']],
    ['\u001b[2Jcleared', ['[2Jcleared']],
  ])('%j', (text, lines) => expect(draw(text)).toEqual(lines));

  test('a time to come is told from now', () => {
    expect(draw(`ends <t:${Math.round(Date.now() / 1000) + 3 * 86_400}:R>`)).toEqual(['ends in 3 days']);
  });

  test.each(['*Bo*_`x`', '<@7> [a](b) # ||c||', '@everyone \\ 1.'])('the name %s reads as it was typed', (name) => {
    expect(draw(`**${plain(name)}**`)).toEqual([name]);
  });
});
