import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from './read.js';

const page = readFileSync(new URL('../../docs/file-formats.md', import.meta.url), 'utf8');
const section = page.slice(page.indexOf('### Commas'), page.indexOf('### Refusals'));

function outcome({ numbers, problem }) {
  if (numbers) return numbers.join(' ');
  return problem.kind.endsWith('-or-decimal') ? 'asks' : 'refused';
}

test("the manual's table of commas is what the reader does", () => {
  const rows = [...section.matchAll(/^\| `(.+)` +\|(.+)\|$/gm)];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, file, readings] of rows) {
    const actual = [undefined, 'point', 'comma'].map((mark) => outcome(read(file, mark)));
    expect(actual, file).toEqual(readings.split('|').map((cell) => cell.trim()));
  }
});
