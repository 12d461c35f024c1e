import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { loadEnvironment } from '../../src/cli/env-file.js';
import { scratchFolder } from './harness.js';

it.each(['', '"', "'"])('.env keeps the backslashes of a Windows path between %j', async (quote) => {
  const folder = scratchFolder();
  const path = String.raw`C:\Users\nina\rhymes\words.txt`;
  writeFileSync(join(folder, '.env'), `WORDS_FILE=${quote}${path}${quote}\r\nWORDS_LANGUAGE=de\r\n`);
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
  expect(await loadEnvironment()).toMatchObject({ WORDS_FILE: path, WORDS_LANGUAGE: 'de' });
});
