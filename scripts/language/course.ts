// Checks that each cell of the course is well spelt, and that no note gives an answer away. The tests check the rest.
import { ENGLISH, LANGUAGES } from '../../src/languages/language.js';
import { courseUnits } from '../../src/learning/course.js';
import { scowlSizes, subtitleRanks } from '../words/sources.js';
import { wellSpelt } from './sources.js';

/** Good words that the spelling dictionaries lack. A word is checked in parts, cut at hyphens and apostrophes. */
const UNLISTED: Partial<Record<string, string[]>> = {
  es: ['pingüino'],
  fr: ['aujourd', 'hui'],
  de: ['Shirt'],
};

const concepts = courseUnits().flatMap((unit) => unit.concepts);

const partsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const spaced = (text: string): string => ` ${partsOf(text.toLowerCase()).join(' ')} `;

/** SCOWL's lists hold no word with a capital, so those are looked up in film subtitles. */
function wellSpeltEnglish(words: readonly string[]): Set<string> {
  const [plain, heard] = [scowlSizes(), subtitleRanks()];
  return new Set(
    words.filter((word) => plain.has(word.toLowerCase()) || (/^[A-Z]/.test(word) && heard.has(word.toLowerCase()))),
  );
}

function problemsIn(language: string): string[] {
  const words = concepts.flatMap((concept) => {
    const { word = '', note } = concept.get(language) ?? {};
    return partsOf(`${word} ${note ?? ''}`);
  });
  const known = language === ENGLISH ? wellSpeltEnglish(words) : wellSpelt(language, words);
  const misspelt = new Set(words.filter((word) => !known.has(word) && !UNLISTED[language]?.includes(word)));
  const telling = concepts.flatMap((concept) => {
    const term = concept.get(language);
    const isTold = [...concept.values()].some(
      (other) => other !== term && spaced(term?.note ?? '').includes(spaced(other.word)),
    );
    return term && isTold ? `${term.word} has an answer in its note` : [];
  });
  return [...telling, ...Array.from(misspelt, (word) => `${word} is not in the spelling dictionary`)];
}

const problems = LANGUAGES.flatMap((language) => problemsIn(language).map((problem) => `${language}: ${problem}`));
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else console.log(`The course: ${concepts.length} rows in ${LANGUAGES.length} languages.`);
