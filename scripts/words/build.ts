// Rebuilds data/languages/en/words.txt. With --check FILE, prints what one corrections file gives and writes nothing.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ENGLISH, languageFile } from '../../src/languages/language.js';
import { CATEGORIES } from '../../src/rules/word.js';
import { readCorrections, type Kept } from './corrections.js';
import { buildList, correctionFiles, CORRECTIONS } from './list.js';
import { loadWordNet } from './wordnet.js';

function summarise(kept: readonly Kept[]): string {
  const count = (name: string) => kept.filter(({ category }) => category === name).length;
  const tallies = CATEGORIES.map((name) => `${name} ${count(name)}`);
  return `${kept.length} words\nBy category: ${tallies.join(', ')}`;
}

const { check } = parseArgs({ options: { check: { type: 'string' } } }).values;
const { kept, problems } = readCorrections(check === undefined ? correctionFiles() : [check], loadWordNet());
if (kept.length + problems.length === 0) problems.push(`No words are listed in ${check ?? CORRECTIONS}.`);

if (check !== undefined) {
  for (const { word, category, meaning } of kept) console.log([word, category, meaning].join(' | '));
  console.error(summarise(kept));
} else if (problems.length === 0) {
  writeFileSync(languageFile(ENGLISH, 'words.txt'), buildList(kept));
  console.log(summarise(kept));
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
