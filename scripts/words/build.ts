// Rebuilds data/words.txt. With --check FILE, prints what one corrections file gives and writes nothing.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dataPath, packageRoot } from '../../src/paths.js';
import { DIFFICULTIES } from '../../src/rules/word.js';
import { CATEGORIES, readCorrections, type Kept } from './corrections.js';
import { measureDifficulty } from './difficulty.js';
import { subtitleRanks } from './sources.js';
import { loadWordNet } from './wordnet.js';

const CORRECTIONS = join(packageRoot, 'scripts', 'words', 'corrections');
const HEADER = `# One entry a line: word | difficulty | category | meaning. Every field but the word may be empty.
# The choice of words, senses and categories is model-labelled; difficulty is measured.
# Meanings are from WordNet, some rewritten. The sources' licences and credits are in data/notices/.
# A rebuild replaces this file, so make lasting changes in scripts/words/corrections/ and run:
#   npx tsx scripts/words/build.ts`;

function correctionFiles(): string[] {
  const names = readdirSync(CORRECTIONS).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => join(CORRECTIONS, name));
}

function tally(names: readonly string[], values: readonly (string | null)[]): string {
  return names.map((name) => `${name} ${values.filter((value) => value === name).length}`).join(', ');
}

function summarise(kept: readonly Kept[]): string {
  const categories = kept.map(({ category }) => category ?? 'none');
  return `${kept.length} words\nBy category: ${tally([...CATEGORIES, 'none'], categories)}`;
}

function writeList(kept: readonly Kept[]): void {
  const sorted = kept.toSorted((a, b) => (a.word < b.word ? -1 : 1));
  const words = sorted.map(({ word }) => word);
  const difficulties = measureDifficulty(words, subtitleRanks());
  const lines = sorted.map(({ word, category, meaning }) =>
    [word, difficulties.get(word), category, meaning].join(' | '),
  );
  writeFileSync(dataPath('words.txt'), `${[HEADER, ...lines].join('\n')}\n`);
  console.log(`${summarise(kept)}\nBy difficulty: ${tally(DIFFICULTIES, [...difficulties.values()])}`);
}

const { check } = parseArgs({ options: { check: { type: 'string' } } }).values;
const { kept, problems } = readCorrections(check === undefined ? correctionFiles() : [check], loadWordNet());
if (kept.length + problems.length === 0) problems.push(`No words are listed in ${check ?? CORRECTIONS}.`);

if (check !== undefined) {
  for (const { word, category, meaning } of kept) console.log([word, category, meaning].join(' | '));
  console.error(summarise(kept));
} else if (problems.length === 0) {
  writeList(kept);
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
