// The course: one table of everyday concepts, from which each language is learnt through any other.
import { readFileSync } from 'node:fs';
import { alphabetOf, perLanguage } from '../languages/language.js';
import { dataPath } from '../paths.js';
import { lowered, spellingOf } from '../rules/alphabet.js';
import type { NewCard } from '../rules/learning.js';
import { withArticle } from '../rules/word.js';

/** A cell of the table: `[article] word (note)`. The note says which sense is meant, when the cell is a prompt. */
export interface Term {
  readonly article: string | null;
  readonly word: string;
  readonly note: string | null;
}

/** Its name and each of its concepts are keyed by language. */
export interface Unit {
  readonly names: ReadonlyMap<string, string>;
  readonly concepts: readonly ReadonlyMap<string, Term>[];
}

const UNIT_MARK = '= ';

function termOf(cell: string): Term {
  const [, article = null, word = cell, note = null] = /^(?:\[(.+?)\] ?)?(.+?)(?: \((.+)\))?$/.exec(cell) ?? [];
  return { article, word, note };
}

/** The first line names the language of each column, and each line with `UNIT_MARK` opens a unit. */
export function parseCourse(text: string): Unit[] {
  const cellsOf = (line: string): string[] => line.split('|').map((cell) => cell.trim());
  const [heading = '', ...lines] = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  const languages = cellsOf(heading);
  const byLanguage = <T>(cells: T[]) => new Map(cells.map((cell, column) => [languages[column] ?? '', cell]));
  const units: { names: Map<string, string>; concepts: Map<string, Term>[] }[] = [];
  for (const line of lines) {
    if (line.startsWith(UNIT_MARK))
      units.push({ names: byLanguage(cellsOf(line.slice(UNIT_MARK.length))), concepts: [] });
    else units.at(-1)?.concepts.push(byLanguage(cellsOf(line).map(termOf)));
  }
  return units;
}

let course: readonly Unit[] | undefined;

/** It is read when it is first used. */
export const courseUnits = (): readonly Unit[] =>
  (course ??= parseCourse(readFileSync(dataPath('course.txt'), 'utf8')));

export const unitName = ({ names }: Unit, language: string): string => names.get(language) ?? '';

const promptOf = ({ article, word, note }: Term): string => withArticle(article, word) + (note ? ` (${note})` : '');

/** Concepts that are one word in the language being learnt, as ser and estar are in English, share a card. */
export function cardsOf(taken: readonly Unit[], language: string, speaks: string): NewCard[] {
  const alphabet = alphabetOf(language);
  const cards = new Map<string, NewCard>();
  for (const unit of taken)
    for (const concept of unit.concepts) {
      const [answer, prompt] = [concept.get(language), concept.get(speaks)];
      if (!answer || !prompt) continue;
      const { article } = answer;
      const word = lowered(answer.word, alphabet);
      const key = withArticle(article, word);
      const twin = cards.get(key);
      const first = { key, word, spelling: spellingOf(answer.word, word), article, topic: unitName(unit, speaks) };
      cards.set(key, { ...(twin ?? first), meaning: (twin ? `${twin.meaning}; ` : '') + promptOf(prompt) });
    }
  return [...cards.values()];
}

/** All the cards of a language, for those who speak another: `wholeCourse(language)(speaks)`. */
export const wholeCourse = perLanguage((language) => perLanguage((speaks) => cardsOf(courseUnits(), language, speaks)));
