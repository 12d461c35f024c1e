// Rebuilds the solver's English data from the source packages.
import { writeFileSync } from 'node:fs';
import { ENGLISH, languageFile } from '../../src/languages/language.js';
import { parseFamilies } from '../../src/solver/dictionary.js';
import { subtitleRanks } from '../words/sources.js';
import { familiesOf } from './families.js';
import { BEYOND_SCOWL, readLexicon, weightOf } from './lexicon.js';
import { trainPlausibility } from './train-plausibility.js';

const CREDIT =
  'Made by scripts/solver/build.ts from SCOWL, WordNet and OpenSubtitles ranks, whose notices are in data/notices.';
const COEFFICIENTS_IN_A_LINE = 32;

function write(file: string, about: string, lines: readonly string[]): void {
  writeFileSync(file, [`# ${about}`, `# ${CREDIT}`, ...lines, ''].join('\n'));
  console.log(`Wrote ${lines.length} lines to ${file}`);
}

const { sizes, derivations } = readLexicon();
const ranks = subtitleRanks();
const entry = (word: string): string => `${word}:${weightOf(sizes.get(word) ?? BEYOND_SCOWL, ranks.get(word))}`;
const families = familiesOf(sizes.keys(), derivations)
  .map((family) => family.map(entry).join(' '))
  .sort();
write(languageFile(ENGLISH, 'dictionary.txt'), 'One family of words a line, each word with its weight.', families);

const coefficients = await trainPlausibility([...parseFamilies(families.join('\n'))]);
const rows = Array.from({ length: coefficients.length / COEFFICIENTS_IN_A_LINE }, (_, row) =>
  coefficients.subarray(row * COEFFICIENTS_IN_A_LINE, (row + 1) * COEFFICIENTS_IN_A_LINE).join(' '),
);
write(
  languageFile(ENGLISH, 'plausibility.txt'),
  'The coefficient of each feature, in hundredths of log-odds: see src/solver/plausibility.ts.',
  rows,
);
