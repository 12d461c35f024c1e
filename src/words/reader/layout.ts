// Proposes which of a table's columns holds the words, and which the rest of an entry. The sender has the last word.
import { MAX_LISTED_LENGTH } from '../../rules/listed.js';
import { loosely } from '../categories.js';
import { type Choices, EVERY_COLUMN } from './choices.js';
import { LABEL } from './entry.js';
import { isNumbering } from './heading.js';
import { difficultyOf, isOneOf, languageOf, type Role, roleIn, roleOf } from './names.js';
import { readQuiz } from './quiz.js';
import { hasLetter, hasSpace, isSentence, most, type Row, SAMPLE_ROWS, type Table } from './rows.js';

/** No list needs a column further right. */
const MOST_COLUMNS = 100;
const MOST_LABELS = 12;
/** A pronunciation, a sound or a link. */
const ASIDE =
  /^\[.*\]$|^(?:UK |US )?\/.*\/$|^https?:\S+$|^\S+\.(?:mp3|ogg|wav|jpe?g|png)$|^(?=.{1,40}$)[^[(/]*[ˈˌːəɪʊʃʒŋɒɔɛɑʌʁɾ]/u;

export interface Column {
  /** From 0. */
  readonly at: number;
  readonly name: string;
  readonly role: Role | undefined;
  /** Those of the first rows that are not empty. */
  readonly cells: readonly string[];
}

export interface Layout {
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
  /** In place of a column: every cell, or why the sender has to choose. */
  readonly word: Column | typeof EVERY_COLUMN | 'competing-answers' | 'no-such-column';
  readonly meaning?: Column | undefined;
  readonly difficulty?: Column | undefined;
  readonly category?: Column | undefined;
  /** It has our own four fields, where a difficulty that we do not know is a mistake. */
  readonly isOwn: boolean;
}

/** No meaning either: a part of speech, or large numbers that fall, which say how often each word is used. */
const isAside = ({ cells }: Column): boolean =>
  most(cells, (cell) => ASIDE.test(cell) || LABEL.test(cell)) ||
  (Number(cells[0]) > 100 && cells.every((cell, n) => Number(cell) <= Number(cells[n - 1] ?? cell)));
const isText = (column: Column): boolean => most(column.cells, hasLetter) && !isAside(column);
const isQuestions = ({ cells }: Column): boolean => most(cells, (cell) => cell.includes('?'));
/** `(quétol)` or `KET-ul`, which is a meaning only if there is no other. */
const isNote = ({ cells }: Column): boolean =>
  most(cells, (cell) => /^\(.*\)$|^\S*(?:[A-Z]{2}-[a-z]|[a-z]-[A-Z]{2})\S*$/.test(cell));
/** The numbers or letters of a quiz's right answers, and all its choices in one cell. */
const isKey = ({ cells }: Column): boolean => most(cells, (cell) => /^[1-4a-d]$/i.test(cell), 0.9);
const isChoices = ({ cells }: Column): boolean => most(cells, (cell) => /[,;|\n]/.test(cell), 0.9);
const fitsABoard = (column: Column): boolean =>
  !isQuestions(column) &&
  most(column.cells, (cell) => cell.length <= MAX_LISTED_LENGTH && /[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(cell));

/** A few values over and over, such as a deck's name or a phrasebook's languages. */
const isLabels = ({ cells }: Column): boolean =>
  new Set(cells).size <= Math.min(MOST_LABELS, cells.length / 3) || cells.every((cell) => roleOf(cell) === 'language');

/** `word | difficulty | category | meaning`, known by its second field. */
function isOurOwn([, second, third, fourth]: readonly Column[], { separator, rows }: Table): boolean {
  if (second?.cells.length) return most(second.cells, (cell) => difficultyOf(cell) !== null);
  if (separator === 'bar') return fourth !== undefined || rows.some(({ cells }) => hasSpace(cells[1] ?? ''));
  return third !== undefined && fourth !== undefined && isLabels(third);
}

/** By a number from 1, a header's name or language, or a spreadsheet's letter. */
const columnCalled = (asked: string, columns: readonly Column[]): Column | undefined =>
  columns.find(({ at }) => asked === String(at + 1)) ??
  columns.find(({ name }) => loosely(name) === asked || languageOf(name) === (languageOf(asked) ?? '')) ??
  columns.find(({ at }) => asked === (at + 10).toString(36));

function columnsOf(rows: readonly Row[], header: readonly string[]): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.some(hasLetter));
  const length = Math.min(MOST_COLUMNS, Math.max(1, ...sample.map(({ cells }) => cells.length)));
  return Array.from({ length }, (_, at) => {
    const cells = sample.map((row) => row.cells[at]?.trim() ?? '').filter(Boolean);
    return { at, name: header[at]?.trim() ?? '', role: roleIn(header[at]), cells };
  });
}

/** Words alone: on one line, in lists side by side under `Week 1` and `Week 2`, or in a grid that pandas wrote. */
function isGrid(texts: readonly Column[], { rows, header = [], separator }: Table): boolean {
  if (separator === 'space' || (texts.length > 1 && texts.every(({ role }) => role === 'title'))) return true;
  if (texts.length < 3) return false;
  if (isNumbering(header)) return rows.length === 1 || !texts.some(({ cells }) => most(cells, isSentence));
  return rows.length === 1 && header.length < 2 && !most(texts, ({ cells }) => cells.some(hasSpace));
}

/** `language` is the list's, if its sender gave one: a column headed by it then holds the words. */
export function layoutOf(table: Table, choices: Choices, language: string | null): Layout {
  const { header = [] } = table;
  const quiz = readQuiz({ ...table, header: header.slice(0, MOST_COLUMNS) });
  const { rows } = quiz ?? table;
  const columns = columnsOf(rows, header);
  const having = (...roles: (Role | undefined)[]) =>
    roles.flatMap((role) => columns.filter((one) => one.role === role));
  const texts = columns
    .filter(isText)
    .filter(({ role }) => isOneOf(role, undefined, 'language', 'title', 'word', 'front'));
  const free = texts.filter((one) => !isLabels(one));
  const fields = columns.slice(texts[0]?.at);
  const isOwn = header.length === 0 && isOurOwn(fields, table);
  const layout = { rows, columns, isOwn };

  const answers = columns.some(isQuestions) ? having('correct', 'answer').filter(fitsABoard) : [];
  const named =
    (isOwn ? fields[0] : columns[quiz?.key ?? -1]) ??
    texts.find(({ name }) => languageOf(name) === language) ??
    answers.find((one) => !isChoices(one)) ??
    having('word', 'correct', 'answer', 'front').find(isText) ??
    having('word')[0];
  const asked = choices.column && loosely(choices.column.trim());
  if (asked ? asked === EVERY_COLUMN : !isOwn && isGrid(texts, table)) return { ...layout, word: EVERY_COLUMN };
  const unnamed = free.find(fitsABoard) ?? texts[0] ?? having('correct', 'answer')[0] ?? columns[0];
  const word = asked ? columnCalled(asked, columns) : (named ?? unnamed);
  if (!word) return { ...layout, word: 'no-such-column' };
  const [first] = columns.filter(isText);
  const hasKey = columns.slice(-1).some(isKey) && free.length > 3;
  const asks = first && (isQuestions(first) || (hasKey && most(first.cells, isSentence, 0.9)));
  const isBareQuiz = asks && (!named || isKey(named)) && free.filter(fitsABoard).length > 1;
  if (!asked && (quiz ? quiz.key === undefined : isBareQuiz)) return { ...layout, word: 'competing-answers' };

  const isFull = ({ cells }: Column): boolean => 2 * cells.length > word.cells.length;
  const later = having('meaning', 'language', undefined).filter((one) => one.at > word.at && one.cells.length > 0);
  const headed = [...having('meaning', 'language').filter(isText), ...later.filter(({ role }) => role)];
  const full = free.filter(isFull);
  const others = [...full.filter((one) => !isNote(one)), ...full, ...free, ...later.filter((one) => !isAside(one))];
  // Whoever takes the meanings for words wants the other direction, so the column named for words can be the meanings.
  const meanings = isOwn ? [fields[3], named] : [...headed.filter(isFull), ...headed, named, ...others];
  const meaning = [columns[(choices.meaning ?? 0) - 1], ...meanings].find((one) => one && one !== word);
  const [difficulty, category] = isOwn ? fields.slice(1) : [having('difficulty')[0], having('category')[0]];
  return { ...layout, word, difficulty, category, meaning: choices.meaning === 0 ? undefined : meaning };
}
