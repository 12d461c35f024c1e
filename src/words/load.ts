// Reads WORDS_FILE, for the operator.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Config } from '../config.js';
import { alphabetOf, ENGLISH, languageFile, sentencesIn } from '../languages/language.js';
import { OperatorError } from '../operator-error.js';
import { codeOf } from '../untyped.js';
import { isGivenAway } from './hint.js';
import { WordSet } from './library.js';
import type { WordFile } from './reader/read.js';
import { explainFile } from './reader/refusal.js';
import { describeWordProblem } from './word-file.js';

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
  EPERM: 'may not be read by this user',
};

/** The words of a file, or else a language's built-in ones, with the lines that were skipped. There is at least one. */
export async function loadAnswers(file: string | undefined, language: string): Promise<WordFile> {
  const path = file === undefined ? languageFile(language, 'words.txt') : resolve(file);
  const wayOut =
    file === undefined
      ? 'install the bot again to restore it'
      : 'set WORDS_FILE to a text file with one word a line and WORDS_LANGUAGE to its language, or unset it to use the built-in words';
  const unusable = (reason: string) => new OperatorError(`The word file ${path} ${reason}; ${wayOut}.`);

  const bytes = await readFile(path).catch((error: unknown) => {
    throw unusable(whyUnreadable(error));
  });
  // The reader is slow to load, and most starts need none.
  const { readWordFile } = await import('./reader/read.js');
  const request = { language, defaultLanguage: language, allowsPhrases: false, mostLines: Infinity };
  const words = await readWordFile(bytes, request);
  if ('problem' in words) throw new OperatorError(explainFile(sentencesIn(ENGLISH), `The word file ${path}`, words));
  if (words.entries.length > 0) return words;
  if (words.layout.word === 'competing-answers') throw unusable('is a quiz that does not say which answers are right');
  const [first] = words.skipped;
  const cause = first
    ? describeWordProblem(sentencesIn(ENGLISH), `line ${first.line}`, first.problem, language)
    : 'it is empty, or all comments';
  throw unusable(`has no usable word (${cause})`);
}

function whyUnreadable(error: unknown): string {
  const code = codeOf(error) || 'unknown cause';
  return READ_PROBLEMS[code] ?? `cannot be read (${code})`;
}

/** The words of WORDS_FILE. The log says how the file was read, and what was skipped. */
export async function readOperatorsWords({ wordsFile, wordsLanguage }: Config, log: Logger): Promise<WordSet> {
  const t = sentencesIn(ENGLISH);
  const { language, entries, skipped, table, above, joined, repeats } = await loadAnswers(wordsFile, wordsLanguage);
  for (const { line, cells } of table.rows.slice(0, above))
    log.info(`Took line ${line} of the word file for a header or a title: ${cells.join(', ').slice(0, 100)}`);
  if (joined.length > 0) {
    const first = joined.slice(0, 20).map(({ line }) => line);
    log.info({ lines: joined.length }, `Lines of the word file that go on with the meaning above: ${first.join(', ')}`);
  }
  if (repeats.length > 0)
    log.info({ repeats: repeats.length }, `Repeated in the word file: ${repeats.slice(0, 20).join(', ')}`);
  if (skipped.length > 0) {
    const first = skipped
      .slice(0, 20)
      .map(({ line, text, problem }) =>
        describeWordProblem(t, `line ${line} (${text.slice(0, 40)})`, problem, language),
      );
    log.warn({ skipped: skipped.length }, `Skipped lines of the word file: ${first.join('; ')}`);
  }
  const alphabet = alphabetOf(language);
  const givenAway = entries.filter((entry) => isGivenAway(entry, alphabet)).map(({ word }) => word);
  if (givenAway.length > 0) {
    const first = givenAway.slice(0, 20).join(', ');
    log.warn({ words: givenAway.length }, `Meanings in the word file that give their word away as a prompt: ${first}`);
  }
  return new WordSet(entries, alphabet);
}
