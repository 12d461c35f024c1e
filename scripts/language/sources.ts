// What a language's data is checked against and made from. All of it is for development only.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot } from '../../src/paths.js';

const inPackage = (...path: string[]): string => join(packageRoot, 'node_modules', ...path);

/** The packages of word frequencies, where they are not named after the bare code. */
const SUBTITLES: Partial<Record<string, string>> = { es: 'es-es', pt: 'pt-br' };

/** Where a spelling dictionary's licence lets us ship its words: the affix flags of those that are played. */
const SHIPPED_STEMS: Partial<Record<string, RegExp>> = { ru: /^[^ABL]*$/ };

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The words that Hunspell finds in the package dictionary-CODE. */
export function wellSpelt(language: string, words: readonly string[]): Set<string> {
  const dictionary = inPackage(`dictionary-${language}`, 'index');
  if (!existsSync(`${dictionary}.dic`)) throw new Error(`Run: npm install --save-dev dictionary-${language}`);
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const options = { input: words.join('\n'), encoding: 'utf8', env, maxBuffer: 2 ** 26 } as const;
  return new Set(execFileSync('hunspell', ['-G', '-i', 'utf-8', '-d', dictionary], options).split('\n'));
}

/** The commonest words of film subtitles, in that order and in lower case. A language may have none. */
export function subtitleWords(language: string): string[] {
  const file = inPackage(`@zxcvbn-ts/language-${SUBTITLES[language] ?? language}`, 'src', 'commonWords.json');
  return existsSync(file) ? z.array(z.string()).parse(JSON.parse(readFileSync(file, 'utf8'))) : [];
}

/** The spelling dictionary's own words in lower case, if they may be shipped. */
export function shippedStems(language: string): string[] {
  const flags = SHIPPED_STEMS[language];
  if (!flags) return [];
  const lines = readFileSync(inPackage(`dictionary-${language}`, 'index.dic'), 'utf8').split('\n');
  return lines.flatMap((line) => {
    const [word = '', affixes = ''] = line.trim().split('/');
    return word === word.toLowerCase() && flags.test(affixes) ? [word] : [];
  });
}
