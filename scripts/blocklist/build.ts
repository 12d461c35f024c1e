// Rebuilds data/languages/en/blocklist.txt: npx tsx scripts/blocklist/build.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { cuss } from 'cuss';
import { z } from 'zod';
import { alphabetOf, ENGLISH, languageFile } from '../../src/languages/language.js';
import { wordsOf } from '../../src/words/blocklist.js';

const HEADER = `# Words and phrases that members may not put before a channel. Plurals are implied.
# A line that starts with ! is an innocent phrase, which passes although a word in it is listed.
#
# Made from two lists, whose notices are in data/notices/:
# - cuss, by Titus Wormer (MIT), https://github.com/words/cuss
# - List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by Shutterstock and contributors (CC BY 4.0),
#   https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
# Changed: merged and folded, with everyday words taken out and other entries added. The changes are model-labelled.
# To change it, edit the lists in scripts/blocklist/ and run build.ts there.`;

/** The text of data/languages/en/blocklist.txt. */
export function buildBlocklist(): string {
  // cuss rates a word 0 when it is seldom meant to offend.
  const likely = Object.entries(cuss).flatMap(([word, rating]) => (rating > 0 ? [word] : []));
  const naughty = z.array(z.string()).parse(createRequire(import.meta.url)('naughty-words/en.json'));
  const allowed = new Set(corrections('allow.txt'));
  const blocked = tidy([...likely, ...naughty, ...corrections('add.txt')]).filter((entry) => !allowed.has(entry));
  const exceptions = corrections('exceptions.txt').map((phrase) => `!${phrase}`);
  return [HEADER, ...blocked, ...exceptions, ''].join('\n');
}

function corrections(file: string): string[] {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8');
  return tidy(text.replace(/^#.*/gm, '').split(/[,\n]/));
}

function tidy(entries: string[]): string[] {
  return [...new Set(entries.map((entry) => wordsOf(entry, alphabetOf(ENGLISH)).join(' ')))].filter(Boolean).sort();
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(languageFile(ENGLISH, 'blocklist.txt'), buildBlocklist());
