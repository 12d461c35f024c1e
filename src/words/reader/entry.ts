// From the cells that a layout names to entries.
import { type Alphabet, MAX_TYPED_WORD, readWord } from '../../rules/alphabet.js';
import { readListed } from '../../rules/listed.js';
import type { Entry } from '../../rules/word.js';
import { entryOf, type LineProblem } from '../word-file.js';
import { EVERY_COLUMN } from './choices.js';
import type { Column, Layout } from './layout.js';
import { difficultyOf, isOneOf } from './names.js';
import { hasLetter, SAMPLE_ROWS, type Table } from './rows.js';
import { markOf, unwrapped } from './table.js';

/** An entry's cells. `words` are its accepted answers, which are usually one. */
type Fields = Readonly<{ line: number; words: string[]; difficulty?: string; category?: string; meaning?: string }>;
type Rules = Readonly<{ alphabet: Alphabet; allowsPhrases: boolean; isOwn: boolean }>;

const SOUND = /\[sound:[^[\]]*\]/g;
const GRAMMAR = String.raw`[nvmfNV]\.|(?:[Aa]d[jv]|[Pp]rep|[Cc]onj|[Pp]ron|v[ti]|n[mf]?(?:pl)?|v)\b\.?|(?:[Ii]nterj|[Ss]ubst|[Vv]b|pl|num)\.`;
/** A part of speech, a gender or a level, in a cell of its own. */
export const LABEL = new RegExp(`^(?:${GRAMMAR}|[nvmf]|noun|verb|adjective|adverb|der|die|das|[abc][12])$`, 'i');
/** What textbooks put beside a word: `Kettle (quétol)` and `dog /dɒg/`, or `brisk Adj.` and `der Hund, -e`. */
const BRACKETED = / ?(?:[(（][^()（）]*[)）]|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>)| \/[^/]+\/(?=$| [([]| \p{L}+\.)/gu;
const TRAILING = new RegExp(String.raw`(?:[ ,/&]+(?:${GRAMMAR}))+$|, ?[-¨]{1,2}\p{L}{0,3}$`, 'u');
/** Spoilt before the file was saved: `ni?o`, a Mac's `av™`, or UTF-8 opened as Western European, as in `cafÃ©`. */
const SPOILT = /\ufffd|\p{L}(?:\?+\p{L}|™)|\p{Ll}[ÃÂ]|^Ã[^a-zA-Z]/u;

function wordAlone(cell: string): string {
  const text = unwrapped(cell.replace(SOUND, '')).replace(/^\*\*(.+)\*\*$/, '$1');
  const alone = text.length <= MAX_TYPED_WORD && text.replace(BRACKETED, '').trim().replace(TRAILING, '');
  return (alone || text).replace(/(?<=\p{L})[´`](?=\p{L})/gu, '’');
}

export function* fieldsOf(layout: Layout, { separator, header, language }: Table): Iterable<Fields> {
  const { rows, columns, word, meaning } = layout;
  for (const { line, cells } of word === EVERY_COLUMN ? rows : [])
    for (const cell of cells) if (hasLetter(cell)) yield { line, words: [wordAlone(cell)] };
  if (typeof word === 'string') return;
  // Under `Answer`, a comma with its space belongs to the answer, as in `I, Robot`.
  const between = /s$/i.test(word.name) ? /[;|]|,(?!\d)| \/ |(?<=\p{Ll}{3})\//u : /[;|]|,(?![\d ])| \/ /;
  // A last meaning that was typed without quotes runs on over its own commas, into cells that other rows lack.
  const end = meaning && meaning.at > word.at && separator !== 'tab' ? meaning.at + 1 : Infinity;
  const widths = [header, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells)].map((cells) => cells?.length);
  const mayRunOn = markOf(separator) !== '' && !columns[end]?.name;
  const isLast = layout.isOwn || widths.includes(end);
  // Blocks may stand side by side under the same names.
  const isBlock = ({ at }: Column): boolean =>
    [word, meaning].every((one) => one?.role && one.name === columns[one.at + at - word.at]?.name);
  for (const block of columns.filter((one) => one === word || isBlock(one)))
    for (const { line, cells } of rows) {
      const cellIn = (column?: Column): string => (column && cells[column.at + block.at - word.at]) ?? '';
      const [cell, text] = [cellIn(word), cellIn(meaning)];
      // An empty row of a template, or of a shorter block.
      if (!cell.trim() && !cells.slice(block.at - word.at).some(hasLetter)) continue;
      const runsOn = mayRunOn && (isLast || (cells[end]?.startsWith(' ') && !text.startsWith(' ')));
      const answers = isOneOf(word.role, 'answer', 'correct') ? cell.split(between, 20) : [cell];
      yield {
        line,
        words: language ? [cell.trim()] : answers.map(wordAlone),
        meaning: [text, ...(runsOn ? cells.slice(end) : [])].join(markOf(separator)).replace(SOUND, ''),
        difficulty: cellIn(layout.difficulty).trim(),
        category: cellIn(layout.category),
      };
    }
}

/** With the first of its words that can be played. */
export function readEntry(fields: Fields, { alphabet, allowsPhrases, isOwn }: Rules): Entry | LineProblem {
  const read = (text: string) => (allowsPhrases ? readListed : readWord)(text, alphabet);
  const [typed = ''] = fields.words.toSorted((a, b) => Number('word' in read(b)) - Number('word' in read(a)));
  if (typed.endsWith(':') && !fields.meaning?.trim()) return 'heading';
  if (SPOILT.test(typed)) return 'garbled';
  const [word, difficulty] = [read(typed), difficultyOf(fields.difficulty)];
  if ('problem' in word) return word.problem;
  if (isOwn && !difficulty && fields.difficulty) return 'bad-difficulty';
  return entryOf(typed, word.word, difficulty, fields.category, fields.meaning);
}
