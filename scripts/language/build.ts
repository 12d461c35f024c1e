// Checks a language's words, measures their difficulty, and writes its words.txt and the solver's dictionary.txt.
import { writeFileSync } from 'node:fs';
import { alphabetOf, ENGLISH, languageFile, LANGUAGES } from '../../src/languages/language.js';
import { fold, readWord } from '../../src/rules/alphabet.js';
import { lettersByCoverage } from '../../src/words/estimate.js';
import { loadAnswers } from '../../src/words/load.js';
import { formatWordFile } from '../../src/words/word-file.js';
import { measureDifficulty } from '../words/difficulty.js';
import { listedOf } from '../words/vocabulary.js';
import { entryProblems, misspellings, undecided } from './checks.js';
import { capitalised, shippedStems, subtitleWords, wellSpelt } from './sources.js';

const WORDS_HEADER = `# One entry a line: word | difficulty | category | meaning.
# Models chose the words and wrote the meanings; no native speaker has checked them. Difficulty is measured.
# After a change, run: npm run language -- CODE
`;
const DICTIONARY_HEADER = `# The words that the solver knows, folded, each with its weight. None of them is ever shown.
# Made by scripts/language/build.ts from words.txt and the sources whose notices are in data/notices.
`;

/** How likely a person is to choose a word. */
const WEIGHT = { listed: 100, commonest: 60, rarest: 2 };
/** The subtitle rank at which a word's weight is halved. */
const FAMILIAR_RANK = 8000;

async function rebuild(language: string): Promise<void> {
  const alphabet = alphabetOf(language);

  const playable = (words: readonly string[]): string[] =>
    words
      .map((word) => readWord(word, alphabet))
      .flatMap((read) => ('word' in read && read.word.length > 1 ? read.word : []));

  const { entries, skipped } = await loadAnswers(undefined, language);
  const subtitles = subtitleWords(language);
  // Subtitles are full of names and slips. German nouns are right only with their capital.
  const capitalises = entries.some(({ spelling }) => spelling && spelling !== spelling.toLowerCase());
  const known = wellSpelt(language, capitalises ? subtitles.map(capitalised) : subtitles);
  const heard = playable(subtitles.filter((word) => known.has(capitalises ? capitalised(word) : word)));
  const stems = playable(shippedStems(language));

  const problems = [
    ...skipped.map(({ line, problem }) => `Line ${line} is skipped: ${problem}`),
    ...entryProblems(language, entries),
    ...misspellings(language, entries),
    ...undecided(language, [...heard, ...stems, ...entries.map(({ word }) => word)]),
  ];
  if (problems.length > 0) {
    console.error(problems.map((problem) => `${language}: ${problem}`).join('\n'));
    process.exitCode = 1;
    return;
  }

  const ranks = new Map<string, number>();
  for (const word of heard) if (!ranks.has(fold(word, alphabet))) ranks.set(fold(word, alphabet), ranks.size + 1);
  const listed = entries.map(({ word }) => fold(word, alphabet));

  const weights = new Map(stems.map((word) => [fold(word, alphabet), WEIGHT.rarest]));
  for (const [word, rank] of ranks) weights.set(word, Math.round(WEIGHT.commonest / (1 + rank / FAMILIAR_RANK)));
  for (const word of listed) weights.set(word, WEIGHT.listed);
  const lines = Array.from(weights, ([word, weight]) => `${word}:${weight}\n`).sort();
  writeFileSync(languageFile(language, 'dictionary.txt'), DICTIONARY_HEADER + lines.join(''));

  // The measure reads the dictionary, so that is written first. Nothing in it depends on a difficulty.
  const difficulties = measureDifficulty(listedOf(language, entries), language);
  const measured = entries
    .map((entry) => ({ ...entry, difficulty: difficulties.get(fold(entry.word, alphabet)) ?? null }))
    .sort((a, b) => a.word.localeCompare(b.word, language));
  writeFileSync(languageFile(language, 'words.txt'), WORDS_HEADER.replace('CODE', language) + formatWordFile(measured));

  console.log(`${language}: ${entries.length} words, and ${weights.size} in the solver's dictionary.`);
  console.log(`Letters, by how many words hold each: ${lettersByCoverage(listed).join('')}`);
}

const others = LANGUAGES.filter((language) => language !== ENGLISH);
const asked = process.argv.slice(2);
if (asked.some((language) => !others.includes(language))) {
  console.error('Name folders of data/languages, or none for all. English has npm run words, and npm run dictionary.');
  process.exit(2);
}
for (const language of asked.length > 0 ? asked : others) await rebuild(language);
