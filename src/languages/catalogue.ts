// Every sentence that a player reads comes from a catalogue: a folder of i18next JSON files, one for each subject.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInstance } from 'i18next';
import { LRUCache } from 'lru-cache';
import type { Sentences } from '../generated/sentences.js';
import { filesIn } from '../paths.js';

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
export interface Translate {
  <K extends Key>(key: K, ...values: ValuesArgument<K>): string;
  /** Its code, for what `Intl` writes outside a sentence. */
  readonly language: string;
}

/** A language's name in another, such as `alemán` for `de` in `es`. */
export const languageName = (code: string, inLanguage: string): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code) ?? code;

export function readCatalogue(language: string, folder: string): Translate {
  const subjects = filesIn(folder, '.json').map((file): [string, unknown] => [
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
  const numbers = new Intl.NumberFormat(language);
  const tenths = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const lists = new Intl.ListFormat(language);
  let dates: Intl.DateTimeFormat | undefined;
  const { formatter } = i18next.services;
  formatter?.add('number', (amount: number) => numbers.format(amount));
  formatter?.add('tenths', (amount: number) => tenths.format(amount));
  formatter?.add('list', (items: string[]) => lists.format(items));
  formatter?.add('language', (code: string) => languageName(code, language));
  formatter?.add('date', (day: string) =>
    (dates ??= new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }))
      .formatToParts(Date.parse(day))
      // Intl writes `1 mai`, where French has `1er mai`.
      .map(({ type, value }) => (type === 'day' && value === '1' ? i18next.t('units.firstOfMonth') : value))
      .join(''),
  );

  // A board repeats most of its sentences from tap to tap, and composing one costs as much as storing a guess.
  const composed = new LRUCache<string, string>({ max: 2000 });
  const translate = (key: Key, values?: unknown): string => {
    const id = values ? key + JSON.stringify(values) : key;
    let sentence = composed.get(id);
    if (sentence === undefined) composed.set(id, (sentence = i18next.t(key, { ...(values ?? {}) })));
    return sentence;
  };
  return Object.assign(translate, { language });
}
