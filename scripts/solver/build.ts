// Rebuilds data/solver from the source packages.
import { writeFileSync } from 'node:fs';
import { parseFamilies } from '../../src/solver/families.js';
import { CRITIC_FILE, DICTIONARY_FILE } from '../../src/solver/load.js';
import { subtitleRanks } from '../words/sources.js';
import { familiesOf } from './families.js';
import { BEYOND_SCOWL, readLexicon } from './lexicon.js';
import { trainCritic } from './train-critic.js';
import { weightOf } from './weight.js';

const CREDIT =
  'Made by scripts/solver/build.ts from SCOWL, WordNet and OpenSubtitles ranks, whose notices are in data/notices.';
const OPINIONS_IN_A_LINE = 32;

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
write(DICTIONARY_FILE, 'One family of words a line, each word with its weight.', families);

const opinions = await trainCritic([...parseFamilies(families.join('\n'))]);
const rows = Array.from({ length: opinions.length / OPINIONS_IN_A_LINE }, (_, row) =>
  opinions.subarray(row * OPINIONS_IN_A_LINE, (row + 1) * OPINIONS_IN_A_LINE).join(' '),
);
write(CRITIC_FILE, "The critic's opinion of each trait, in hundredths of log-odds: see src/solver/critic.ts.", rows);
