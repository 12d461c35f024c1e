// What a manager is told after changing one word of a list.
import type { Translate } from '../languages/catalogue.js';
import type { Put } from '../rules/lists.js';
import type { Entry } from '../rules/word.js';
import { MAX_MEANING_LENGTH } from '../words/word-file.js';
import { lines } from './parts.js';
import { code, plain } from './text.js';

export type Written = Pick<Entry, 'word' | 'spelling' | 'meaning'>;

export const wordOf = ({ word, spelling }: Written): string => plain(spelling ?? word);

/** All of a meaning that is no longer stored, so that it can be copied and put back. */
const oldMeaning = (t: Translate, { meaning }: Written): string | null =>
  meaning && lines(t('feedback.oldMeaning'), code(meaning, MAX_MEANING_LENGTH));

export function wordPut(t: Translate, { list: name, size, entry, before, isBlocked }: Put): string {
  const values = { word: wordOf(entry), list: code(name), count: size };
  const isSame = before && wordOf(before) === values.word && before.meaning === entry.meaning;
  const what = before ? (isSame ? 'same' : 'changed') : size === 1 ? 'started' : 'added';
  return lines(
    t(`feedback.put.${what}`, values),
    before && before.meaning !== entry.meaning && oldMeaning(t, before),
    isBlocked && t('feedback.put.blocked'),
  );
}

export const wordTakenOut = (t: Translate, list: string, entry: Written): string =>
  lines(t('feedback.removed', { word: wordOf(entry), list: code(list) }), oldMeaning(t, entry));
