import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.js';
import { UsageError } from '../../src/cli/usage.js';
import { newHost } from './harness.js';

const ADDRESS = 'postgresql://bot:hunter2@localhost/games';

test.each([
  [[], { name: 'run' }],
  [['help', 'me'], { name: 'help' }],
  [['-h'], { name: 'help' }],
  [['plya', '--nonsense', '--help'], { name: 'help' }],
  [['--version', '--help'], { name: 'help' }],
  [['--version'], { name: 'version' }],
  [['-v', 'doctor', '--nonsense'], { name: 'version' }],
  [['doctor'], { name: 'doctor' }],
  [['play'], { name: 'play', web: false }],
  [['play', '--web', '--web'], { name: 'play', web: true }],
  [['backup', 'my copy.db'], { name: 'backup', file: 'my copy.db' }],
  [['backup', '--', '-copy.db'], { name: 'backup', file: '-copy.db' }],
  [['restore', 'my copy.db'], { name: 'restore', file: 'my copy.db' }],
  [['reports', 'reports.csv'], { name: 'reports', file: 'reports.csv' }],
  [['transfer', ADDRESS], { name: 'transfer', url: ADDRESS }],
])('%j is accepted', (args, task) => {
  expect(parseArguments(args)).toEqual(task);
});

test.each([
  [['--web'], /no command "--web"/],
  [[ADDRESS], /^That is no command/],
  [['--token=hunter2'], /^That is no command/],
  [['--token', 'hunter2'], /no command "--token"/],
  [['doctor', ADDRESS], /no arguments/],
  [['play', '--web=hunter2'], /only --web/],
  [['play', 'web'], /only --web/],
  [['backup', ''], /one file/],
  [['restore'], /one file/],
  [['reports'], /one file/],
  [['backup', '-v'], /one file/],
  [['transfer', `--to=${ADDRESS}`], /one address/],
  [['transfer', '--to', ADDRESS], /one address/],
])('%j is refused without repeating a secret', (args, sentence) => {
  const attempt = () => parseArguments(args);
  expect(attempt).toThrow(UsageError);
  expect(attempt).toThrow(sentence);
  expect(attempt).not.toThrow(/hunter2/);
});

test('a start and the doctor refuse a database URL in the same words', async () => {
  const { run } = await newHost();
  const settings = { DATABASE_URL: 'mysql://bot:hunter2@localhost/games' };
  const { stderr } = await run([], settings);
  expect(stderr).toMatch(/^DATABASE_URL (?!.*hunter2).*file:.*postgresql:/);
  expect((await run(['doctor'], settings)).stdout).toContain(stderr);
});
