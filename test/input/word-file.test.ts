import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { OperatorError } from '../../src/operator-error.js';
import { loadAnswers } from '../../src/words/load.js';
import { fold } from '../support/english.js';
import { readText } from '../support/word-files.js';

/** As WORDS_FILE is read. */
const parseWordFile = (text) => readText(text, { allowsPhrases: false });

const wordsOf = ({ entries }) => entries.map(({ word }) => word);

test.each([
  ['case, blanks and duplicates', '  Cat \n\nDOG\ncat\n'],
  ['comments', '# pets\ncat # or | kitten\n  # more\ndog'],
  ['quoted cells', '"cat"\n“dog”'],
  ['empty cells', 'sep=;\ncat;;\n;;\n"dog",\t'],
  ['a pasted array', "[\n'cat',\n'dog'\n]"],
])('forgives %s', (_, text) => {
  const file = parseWordFile(text);
  expect(wordsOf(file)).toEqual(['cat', 'dog']);
  expect(file.skipped).toEqual([]);
});

test('reads the later fields, any of which may be empty', () => {
  const { entries } = parseWordFile('Café | EASY\nsharp || Music | a #,\u00a0or a | bar\n"cat | | | says ""meow""",');
  expect(entries).toEqual([
    { word: 'café', spelling: 'Café', difficulty: 'easy', category: null, meaning: null },
    { word: 'sharp', spelling: null, difficulty: null, category: 'music', meaning: 'a #, or a | bar' },
    { word: 'cat', spelling: null, difficulty: null, category: null, meaning: 'says "meow"' },
  ]);
});

test.each([
  ['two words', 'several-words'],
  ['abc123', 'not-letters'],
  ['c#', 'not-letters'],
  ['cat,dog', 'not-letters'],
  ['кот', 'other-script'],
  ['counterrevolutionaries', 'too-long'],
])('skips and reports %j', (text, problem) => {
  const file = parseWordFile(`ant\n\n${text}\nbee`);
  expect(wordsOf(file)).toEqual(['ant', 'bee']);
  expect(file.skipped).toEqual([{ line: 3, text, problem }]);
});

test('any text gives only words that the keypad can finish', () => {
  const line = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^(?:[a-cÀ-ſ]\u0301?){1,22}$/));
  let words = 0;
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      for (const word of wordsOf(parseWordFile(lines.join('\n')))) {
        expect(fold(word)).toMatch(/^[a-z]{1,20}$/);
        expect(fold(word)).toHaveLength(word.length);
        words++;
      }
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(words).toBeGreaterThan(100);
});

describe('loadAnswers', () => {
  const folder = mkdtempSync(join(tmpdir(), 'words-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const saved = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };

  test('reads a file saved on Windows', async () => {
    const file = await loadAnswers(saved('windows', Buffer.from('\ufeffCafé\r\ntwo words\r\n', 'utf16le')), 'en');
    expect(wordsOf(file)).toEqual(['café']);
    expect(file.skipped).toMatchObject([{ line: 2 }]);
  });

  test.each([
    [join(folder, 'missing'), /does not exist/],
    [folder, /is a folder/],
    [saved('rich', '{\\rtf1 cat}'), /rich text/],
    [saved('legacy', Buffer.from('ko\xe8ka', 'latin1')), /UTF-8.*Notepad/],
    [saved('quiz', 'Question,Answer 1,Answer 2\nWho?,Ada,Bo'), /which answers are right/],
    [saved('blank', '# none\n'), /no usable word.*empty/],
    [saved('prose', '\ncat and dog\nfish or fowl'), /no usable word.*line 2 is more than one word/],
  ])('tells the operator what is wrong with file %#', async (path, reason) => {
    const error = await loadAnswers(path, 'en').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toContain(path);
    expect(error.message).toMatch(reason);
  });
});
