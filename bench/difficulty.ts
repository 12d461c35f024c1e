// Checks that easy words are won more often than hard ones at every length, and that a default round is fair.
// bench/README.md has the method.
import { listedOf } from '../scripts/words/vocabulary.js';
import { asLanguage, LANGUAGES } from '../src/languages/language.js';
import { DIFFICULTIES } from '../src/rules/word.js';
import { loadAnswers } from '../src/words/load.js';
import { Arguments } from './arguments.js';
import {
  bandsOf,
  defaultDraws,
  FAIR_SHARE,
  personRate,
  spellerRate,
  type Band,
  type WinRate,
} from './difficulty-rates.js';
import { printTable } from './markdown.js';

const SPELLER_GAMES = 2000;
const DEFAULT_ROUNDS = 20_000;
const FEW_WORDS = 20;

const options = new Arguments(['language'], `Usage: npm run bench:difficulty -- [${LANGUAGES.join(' | ')}]`);
const asked = options.text('language');
const languages = asked === undefined ? LANGUAGES : [asLanguage(asked) ?? options.refuse(`No language is '${asked}'`)];

function wholeList(bands: readonly Band[]): Band {
  const at = (level: keyof Band['words']) => bands.flatMap(({ words }) => words[level]);
  return { name: 'all', words: { easy: at('easy'), medium: at('medium'), hard: at('hard') } };
}

/** Easy, medium and hard, with null where there are no words. */
const ratesOf = ({ words }: Band, rate: WinRate): (number | null)[] =>
  DIFFICULTIES.map((level) => (words[level].length > 0 ? rate(words[level]) : null));

const percent = (share: number): string => (100 * share).toFixed(0);

function shareOf(drawn: readonly string[], words: readonly string[]): number {
  const wanted = new Set(words);
  return drawn.filter((word) => wanted.has(word)).length / drawn.length;
}

const defaults = [['Language', 'Easy / medium / hard', 'Person wins', 'Ignoring the topic', 'With an even draw']];
const failures: string[] = [];
for (const language of languages) {
  const { entries } = await loadAnswers(undefined, language);
  const listed = listedOf(language, entries);
  const bands = bandsOf(language, entries);
  const whole = wholeList(bands);
  const guessers = {
    person: personRate(language, listed),
    speller: spellerRate(language, SPELLER_GAMES),
  };

  const rows = [['Letters', 'Words', 'Person wins, %', 'Speller wins, %']];
  for (const band of [...bands, whole]) {
    const sizes = DIFFICULTIES.map((level) => band.words[level].length);
    const mark = (column: number) => ((sizes[column] ?? 0) < FEW_WORDS ? '*' : '');
    const row = [band.name, sizes.join(' / ')];
    for (const [name, rate] of Object.entries(guessers)) {
      const rates = ratesOf(band, rate);
      row.push(rates.map((won, column) => (won === null ? '–' : percent(won) + mark(column))).join(' / '));
      const [easy = null, , hard = null] = rates;
      if (easy !== null && hard !== null && easy <= hard)
        failures.push(`Easy is not easier than hard: ${language}, ${band.name} letters, ${name}`);
    }
    rows.push(row);
  }
  printTable(`${language}: easy / medium / hard`, rows);

  const drawn = await defaultDraws(language, entries, DEFAULT_ROUNDS);
  const won = guessers.person(drawn);
  const blind = personRate(language, listed, { shown: new Map(Array.from(listed.keys(), (word) => [word, null])) });
  const shares = DIFFICULTIES.map((level) => shareOf(drawn, whole.words[level]));
  const rates = [won, blind(drawn), guessers.person([...listed.keys()])];
  defaults.push([language, shares.map(percent).join(' / '), ...rates.map(percent)]);
  if (won < FAIR_SHARE.least || won > FAIR_SHARE.most) failures.push(`The default round is not fair: ${language}`);
}

console.log(`\n* Under ${FEW_WORDS} words, so the rate says little about other words. A dash means none.`);
printTable('Default rounds, %', defaults);
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
