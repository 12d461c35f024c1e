// A theme is a category that has to be asked for: one file in a language's themes/, which may hold names and phrases.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { alphabetOf, ENGLISH, languageFile, perLanguage } from '../languages/language.js';
import { filesIn } from '../paths.js';
import type { Entry } from '../rules/word.js';
import { withDifficulties } from './estimate.js';
import { parseEntry } from './word-file.js';

export interface Theme {
  /** Its English name, which is the category of all its entries. */
  readonly name: string;
  /** The language that its entries are in. */
  readonly language: string;
  readonly file: string;
}

const folderOf = (language: string): string => languageFile(language, 'themes');

const ownThemes = perLanguage((language): Theme[] => {
  const folder = folderOf(language);
  const files = existsSync(folder) ? filesIn(folder, '.txt') : [];
  return files.map((file) => ({
    name: basename(file, '.txt').replaceAll('-', ' '),
    language,
    file: join(folder, file),
  }));
});

/** A language's own themes, and then the English ones that it lacks. None of them is read for this. */
export const themesFor = perLanguage((language): readonly Theme[] => {
  const own = ownThemes(language);
  return [...own, ...ownThemes(ENGLISH).filter(({ name }) => !own.some((theme) => theme.name === name))];
});

const namesIn = perLanguage((language) => {
  const file = join(folderOf(language), 'names.json');
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, whose shape a test checks
  const names = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>) : {};
  return new Map(Object.entries(names));
});

/** What a language calls a theme. Any other category, and a theme that it has no name for, keeps the one given. */
export const themeName = (language: string, name: string): string => namesIn(language).get(name) ?? name;

/** From lines of `Name | difficulty | topic | clue`. */
export function parseTheme({ name, language }: Omit<Theme, 'file'>, text: string): Entry[] {
  const alphabet = alphabetOf(language);
  const entries = text.split('\n').flatMap((line) => {
    const entry = parseEntry(line, alphabet);
    // A category is kept in lower case, but a topic is shown as it was written.
    return entry ? { ...entry, category: name, topic: line.split('|')[2]?.trim() || null } : [];
  });
  return withDifficulties(entries, alphabet);
}
