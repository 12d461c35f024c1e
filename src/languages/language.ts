// A language is a folder of data/languages, each part of which is read when it is first used.
import { readdirSync, readFileSync } from 'node:fs';
import { dataPath } from '../paths.js';
import type { Alphabet } from '../rules/alphabet.js';
import type { Mix } from '../rules/draw.js';
import type { EvilBalance } from '../rules/evil.js';
import { readCatalogue, type Translate } from './catalogue.js';

/** The language of the commands' names, the operator's terminal and whoever has no other. */
export const ENGLISH = 'en';

export const LANGUAGES: readonly string[] = [
  ...new Set([ENGLISH, ...readdirSync(dataPath('languages')).filter((name) => /^[a-z]{2,3}$/.test(name))]),
];

export const asLanguage = (text: string | null | undefined): string | null =>
  LANGUAGES.find((code) => code === text) ?? null;

/** The language for one of Discord's locales, such as `pt-BR`, if we have it. */
export const languageOfLocale = (locale: string): string | null => asLanguage(locale.split('-')[0]);

export const languageFile = (code: string, name: string): string => dataPath('languages', code, name);

/** Remembers what `read` gives for each language. */
export function perLanguage<T>(read: (code: string) => T): (code: string) => T {
  const known = new Map<string, T>();
  return (code) => {
    const value = known.get(code) ?? read(code);
    known.set(code, value);
    return value;
  };
}

export const alphabetOf = perLanguage((code): Alphabet => {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, whose shape a test checks
  const keys = JSON.parse(readFileSync(languageFile(code, 'alphabet.json'), 'utf8')) as Omit<Alphabet, 'language'>;
  return { ...keys, language: code };
});

export const evilBalanceOf = perLanguage(
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, whose shape a test checks
  (code) => JSON.parse(readFileSync(languageFile(code, 'evil.json'), 'utf8')) as EvilBalance,
);

export const mixOf = perLanguage(
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, whose shape a test checks
  (code) => JSON.parse(readFileSync(languageFile(code, 'draw.json'), 'utf8')) as Mix,
);

/** For a single use: nothing of it is kept. */
export const readSentences = (code: string): Translate => readCatalogue(code, languageFile(code, 'catalogue'));

export const sentencesIn = perLanguage(readSentences);
