// A language is a folder of data/languages, read when it is first used.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../paths.js';
import type { Alphabet } from '../rules/alphabet.js';
import { readCatalogue, type Translate } from './catalogue.js';

export interface Language {
  readonly alphabet: Alphabet;
  readonly t: Translate;
  /** Also holds its words.txt and blocklist.txt. */
  readonly folder: string;
}

export const LANGUAGE_CODES: readonly string[] = readdirSync(dataPath('languages'));

export function readLanguage(code: string, folder: string): Language {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, whose shape a test checks
  const keys = JSON.parse(readFileSync(join(folder, 'alphabet.json'), 'utf8')) as Omit<Alphabet, 'language'>;
  return { alphabet: { ...keys, language: code }, t: readCatalogue(code, join(folder, 'catalogue')), folder };
}

const loaded = new Map<string, Language>();

export function languageOf(code: string): Language {
  const language = loaded.get(code) ?? readLanguage(code, dataPath('languages', code));
  loaded.set(code, language);
  return language;
}

/** The language of the commands' names, the operator's terminal and whoever has no other. */
export const english = (): Language => languageOf('en');

/** The language for one of Discord's locales, such as `pt-BR`. */
export function languageFor(locale: string): Language {
  const [code = ''] = locale.split('-');
  return LANGUAGE_CODES.includes(code) ? languageOf(code) : english();
}
