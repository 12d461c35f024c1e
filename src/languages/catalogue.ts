// Every sentence that a player reads comes from a catalogue: a folder of i18next JSON files, one for each subject.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInstance } from 'i18next';
import type { Sentences } from '../generated/sentences.js';

/** The file's name and the path within it, such as `board.strikes`. */
export type Key = keyof Sentences;

/** The parameters of a sentence. For a choice of keys, those of every one of them. */
export type Values<K extends Key> = { [Each in K]: (values: Sentences[Each]) => void }[K] extends (
  values: infer All,
) => void
  ? All
  : never;

export type ValuesArgument<K extends Key> = unknown extends Values<K> ? [values?: object] : [values: Values<K>];

/** Gives a sentence. Values go in as they are, so people's text must pass through `plain` or `code` first. */
export type Translate = <K extends Key>(key: K, ...values: ValuesArgument<K>) => string;

export function readCatalogue(language: string, folder: string): Translate {
  const subjects = readdirSync(folder).map((file): [string, unknown] => [
    basename(file, '.json'),
    JSON.parse(readFileSync(join(folder, file), 'utf8')),
  ]);
  const i18next = createInstance();
  void i18next.init({
    lng: language,
    resources: { [language]: { translation: Object.fromEntries(subjects) } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  // The built-in formats cache a formatter for every set of values that they meet, without a bound.
  const [numbers, lists] = [new Intl.NumberFormat(language), new Intl.ListFormat(language, { type: 'unit' })];
  i18next.services.formatter?.add('number', (amount: number) => numbers.format(amount));
  i18next.services.formatter?.add('list', (items: string[]) => lists.format(items));

  // Most of a board's sentences take no values, and looking one up costs more than the rest of a guess.
  const constant = new Map<Key, string>();
  return (key: Key, values?: unknown) => {
    if (values) return i18next.t(key, { ...values });
    const sentence = constant.get(key) ?? i18next.t(key);
    constant.set(key, sentence);
    return sentence;
  };
}
