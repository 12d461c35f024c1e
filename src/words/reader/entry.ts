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

/** An entry's cells, as they stand in the file. */
interface Fields {
  readonly line: number;
  readonly word: string;
  /** The accepted answers, if the word's cell may hold several. */
  readonly answers?: readonly string[] | undefined;
  readonly difficulty?: string | undefined;
  readonly category?: string | undefined;
  readonly meaning?: string | undefined;
}

export interface Rules {
  readonly alphabet: Alphabet;
  readonly allowsPhrases: boolean;
  readonly isStrict: boolean;
  readonly keepsNotes: boolean;
}

const SOUND = /\[sound:[^[\]]*\]/g;
const GRAMMAR = String.raw`(?:[nvmf]\.|(?:[Aa]d[jv]|[Pp]rep|[Cc]onj|[Pp]ron|v[ti])\b\.?|(?:[Ii]nterj|[Ss]ubst|pl|num|det)\.)`;
export const PART_OF_SPEECH = new RegExp(`^(?:${GRAMMAR}|[nvmf]|noun|verb|adjective|adverb|der|die|das)$`, 'i');
/** What textbooks put beside a word: `Kettle (quétol)`, `dog /dɒg/`, `brisk Adj.`, `der Hund, -e`. */
const NOTES = [
  / ?(?:\([^()]*\)|\[[^[\]]*\])| \/[^/]+\/$/g,
  new RegExp(`(?:[ ,/&]+(?:${GRAMMAR}))+$`),
  /, ?[-¨]{1,2}\p{L}{0,3}$/u,
];
/** Spoilt before the file was saved: `ni?o`, a Mac's `av™`, or UTF-8 that was opened as Western European, as in `cafÃ©`. */
const SPOILT = /\ufffd|\p{L}(?:\?+\p{L}|™)|\p{Ll}[ÃÂ]|^Ã[^a-zA-Z]/u;

export function* fieldsOf(layout: Layout, { separator, header }: Table): Iterable<Fields> {
  const { rows, columns, word, meaning } = layout;
  if (word === EVERY_COLUMN)
    yield* rows.flatMap(({ line, cells }) => cells.filter(hasLetter).map((cell) => ({ line, word: cell })));
  if (typeof word === 'string') return;
  // Under `Answer`, a comma with its space belongs to the answer, as in `I, Robot`.
  const between = /s$/i.test(word.name) ? /[;|]|,(?!\d)| \/ / : /[;|]|,(?![\d ])| \/ /;
  // A last meaning that was typed without quotes runs on over its commas, or after tabs that line it up, into cells that other rows lack.
  const end = meaning && meaning.at > word.at ? meaning.at + 1 : Infinity;
  const mark = !columns[end]?.name && markOf(separator);
  const isLast =
    layout.isOwn || header?.length === end || rows.slice(0, SAMPLE_ROWS).some(({ cells }) => cells.length === end);
  // Blocks may stand side by side under the same names.
  for (const block of columns.filter((one) => one === word || (word.role && one.name === word.name && meaning)))
    for (const { line, cells } of rows) {
      const cellIn = (column?: Column): string => (column && cells[column.at + block.at - word.at]) ?? '';
      // The rule under a header in Markdown, or an empty row of a template or of a shorter block.
      if (
        /^[-=: ]{3,}$/.test(cellIn(word)) ||
        !(cellIn(word).trim() || cells.slice(block.at - word.at).some(hasLetter))
      )
        continue;
      const isTyped = cells[end]?.startsWith(' ') && !cellIn(meaning).startsWith(' ');
      const runsOn = mark && (mark === '\t' ? isLast && !cellIn(meaning) : isLast || isTyped);
      yield {
        line,
        word: cellIn(word),
        answers: isOneOf(word.role, 'answer', 'correct') ? cellIn(word).split(between, 20) : undefined,
        meaning: [cellIn(meaning), ...(runsOn ? cells.slice(end) : [])].join(mark || '').replace(SOUND, ''),
        difficulty: cellIn(layout.difficulty),
        category: cellIn(layout.category),
      };
    }
}

function wordAlone(cell: string): string {
  const text = unwrapped(cell.replace(SOUND, '')).replace(/^\*\*(.+)\*\*$/, '$1');
  if (text.length > MAX_TYPED_WORD) return text;
  const alone = NOTES.reduce((rest, note) => rest.replace(note, '').trim(), text) || text;
  return alone.replace(/(?<=\p{L})[´`](?=\p{L})/gu, '’');
}

/** Of several accepted answers, the first that can be played. */
export function readEntry(fields: Fields, rules: Rules): Entry | LineProblem {
  const { word, answers, meaning, category } = fields;
  const entries = answers?.map((answer) => readEntry({ ...fields, word: answer, answers: undefined }, rules));
  if (entries) return entries.find((entry) => typeof entry !== 'string') ?? entries[0] ?? 'empty';
  if (word.trimEnd().endsWith(':') && !meaning?.trim()) return 'heading';
  const typed = rules.keepsNotes ? word.trim() : wordAlone(word);
  if (SPOILT.test(typed)) return 'garbled';
  const read = (rules.allowsPhrases ? readListed : readWord)(typed, rules.alphabet);
  if ('problem' in read) return read.problem;
  const difficulty = difficultyOf(fields.difficulty);
  if (rules.isStrict && !difficulty && fields.difficulty?.trim()) return 'bad-difficulty';
  return entryOf(typed, read.word, difficulty, category, meaning);
}
