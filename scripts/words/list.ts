import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '../../src/languages/language.js';
import { packageRoot } from '../../src/paths.js';
import type { Kept } from './corrections.js';
import { measureDifficulty } from './difficulty.js';
import { listedOf } from './vocabulary.js';

export const CORRECTIONS = join(packageRoot, 'scripts', 'words', 'corrections');

const HEADER = `# One entry a line: word | difficulty | category | meaning. Every field but the word may be empty.
# The choice of words, senses and categories is model-labelled; difficulty is measured.
# Nearly all meanings were written by models, with WordNet's senses as a guide; the rest are WordNet's own.
# The sources' licences and credits are in data/notices/.
# A rebuild replaces this file, so make lasting changes in scripts/words/corrections/ and run: npm run words`;

export function correctionFiles(): string[] {
  const names = readdirSync(CORRECTIONS).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => join(CORRECTIONS, name));
}

/** The text of data/languages/en/words.txt. */
export function buildList(kept: readonly Kept[]): string {
  const sorted = kept.toSorted((a, b) => (a.word < b.word ? -1 : 1));
  const difficulties = measureDifficulty(listedOf(ENGLISH, sorted), ENGLISH);
  const lines = sorted.map(({ word, category, meaning }) =>
    [word, difficulties.get(word), category, meaning].join(' | '),
  );
  return [HEADER, ...lines, ''].join('\n');
}
