// Rebuilds data/solver/dictionary.txt from the source packages.
import { writeFileSync } from 'node:fs';
import { DICTIONARY_FILE } from '../../src/solver/load.js';
import { subtitleRanks } from '../words/sources.js';
import { familiesOf } from './families.js';
import { BEYOND_SCOWL, readLexicon } from './lexicon.js';
import { weightOf } from './weight.js';

const HEADER = `# The solver's dictionary, made by scripts/solver/build.ts: one family of words a line, each as word:weight.
# From SCOWL, WordNet and OpenSubtitles word ranks. Their notices are in data/notices/.
`;

const { sizes, derivations } = readLexicon();
const ranks = subtitleRanks();
const entry = (word: string): string => `${word}:${weightOf(sizes.get(word) ?? BEYOND_SCOWL, ranks.get(word))}`;
const lines = familiesOf(sizes.keys(), derivations).map((family) => family.map(entry).join(' '));

writeFileSync(DICTIONARY_FILE, `${HEADER}${lines.sort().join('\n')}\n`);
console.log(`Wrote ${sizes.size} words in ${lines.length} families to ${DICTIONARY_FILE}`);
