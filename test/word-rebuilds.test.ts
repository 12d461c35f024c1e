import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readCorrections } from '../scripts/words/corrections.js';
import { measureDifficulty } from '../scripts/words/difficulty.js';
import { buildList, correctionFiles } from '../scripts/words/list.js';
import { listedOf } from '../scripts/words/vocabulary.js';
import { loadWordNet } from '../scripts/words/wordnet.js';
import { alphabetOf, ENGLISH, languageFile, LANGUAGES } from '../src/languages/language.js';
import { fold } from '../src/rules/alphabet.js';
import { loadAnswers } from '../src/words/load.js';

it('has the English words that their script builds', () => {
  const { kept, problems } = readCorrections(correctionFiles(), loadWordNet());
  expect(problems).toEqual([]);
  expect(readFileSync(languageFile(ENGLISH, 'words.txt'), 'utf8').split('\n')).toEqual(buildList(kept).split('\n'));
});

it.each(LANGUAGES.filter((code) => code !== ENGLISH))(
  'has the difficulties in %s that a rebuild gives',
  async (language) => {
    const { entries } = await loadAnswers(undefined, language);
    const words = entries.map(({ word }) => fold(word, alphabetOf(language)));
    const measured = measureDifficulty(listedOf(language, entries), language);
    expect(words.filter((word, n) => measured.get(word) !== entries[n]?.difficulty)).toEqual([]);
  },
);
