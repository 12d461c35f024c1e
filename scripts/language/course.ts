// Checks the course's table: that each word is well spelt, playable and not blocked, and that each prompt is fair.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import { packageRoot } from '../../src/paths.js';
import { readListed } from '../../src/rules/listed.js';
import { builtInBlocklist } from '../../src/words/blocklist.js';
import { scowlSizes, subtitleRanks } from '../words/sources.js';
import { repeats } from './checks.js';
import { wellSpelt } from './sources.js';

/** Good words that the spelling dictionaries lack. A word is checked in parts, cut at hyphens and apostrophes. */
const UNLISTED: Partial<Record<string, string[]>> = {
  es: ['pingüino'],
  fr: ['aujourd', 'hui'],
  de: ['Shirt'],
};

const lines = readFileSync(join(packageRoot, 'data', 'course.txt'), 'utf8').split('\n');
const [languages = [], ...table] = lines.filter((line) => /^[^#=]/.test(line)).map((line) => line.split(' | '));
const CELL = /^(?:\[.+\] ?)?(?<word>.*?)(?: \((?<note>.+)\))?$/;
const rows = table.map((row) => row.map((text) => ({ text, word: '', note: '', ...CELL.exec(text)?.groups })));

const partsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const spaced = (text: string): string => ` ${partsOf(text.toLowerCase()).join(' ')} `;

/** SCOWL's lists hold no word with a capital, so those are looked up in film subtitles. */
function wellSpeltEnglish(words: readonly string[]): Set<string> {
  const [plain, heard] = [scowlSizes(), subtitleRanks()];
  return new Set(
    words.filter((word) => plain.has(word.toLowerCase()) || (/^[A-Z]/.test(word) && heard.has(word.toLowerCase()))),
  );
}

function columnProblems(language: string, column: number): string[] {
  const blocked = builtInBlocklist(language);
  const words = rows.flatMap((row) => partsOf(`${row[column]?.word} ${row[column]?.note ?? ''}`));
  const known = language === ENGLISH ? wellSpeltEnglish(words) : wellSpelt(language, words);
  const misspelt = new Set(words.filter((word) => !known.has(word) && !UNLISTED[language]?.includes(word)));
  const seen = new Set<string>();
  const unfit = rows.flatMap((row) => {
    const cell = row[column];
    if (!cell) return `the row of ${row[0]?.text} has no cell`;
    const { text, word, note } = cell;
    return [
      'problem' in readListed(word, alphabetOf(language)) && 'cannot be played',
      blocked.isIn(text) && 'is caught by the block list',
      repeats(seen, text) && 'is the prompt of two rows: give each a note',
      note &&
        row.some((other) => other !== cell && spaced(note).includes(spaced(other.word))) &&
        'has an answer in its note',
    ].flatMap((problem) => (problem ? `${text} ${problem}` : []));
  });
  return [...unfit, ...Array.from(misspelt, (word) => `${word} is not in the spelling dictionary`)];
}

const problems = languages.flatMap((language, column) =>
  columnProblems(language, column).map((problem) => `${language}: ${problem}`),
);
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else console.log(`The course: ${rows.length} rows in ${languages.length} languages.`);
