import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { describeWordProblem, MAX_MEANING_LENGTH } from '../words/word-file.js';
import type { ReadList } from '../words/worker.js';
import { lines } from './parts.js';
import { code, some } from './text.js';

interface List {
  readonly name: string;
  readonly language: string;
  readonly size: number;
  readonly ranked: boolean;
}

const WORDS_SHOWN = 60;

const summary = (t: Translate, { name, language, size, ranked }: List): string =>
  t(`settings.lists.${ranked ? 'ranked' : 'unranked'}`, {
    name: code(name),
    language,
    words: t('units.words', { count: size }),
  });

const bullets = (items: readonly string[]): string => lines(...items.map((item) => `- ${item}`));

function skippedLines(t: Translate, { language, skipped: { count, first } }: ReadList): string | null {
  if (count === 0) return null;
  const shown = first.map(({ line, text, problem }) =>
    t('settings.lists.line', { line, problem: describeWordProblem(t, code(text, 40), problem, language) }),
  );
  return lines(t('settings.lists.skipped', { count }), bullets(some(t, shown, shown.length, count)));
}

export const listSaved = (t: Translate, list: List, replaced: boolean, read: ReadList): string =>
  lines(
    t(`settings.lists.${replaced ? 'replaced' : 'saved'}`, { list: summary(t, list) }),
    !list.ranked && t('settings.lists.howToRank'),
    read.shortened > 0 && t('settings.lists.shortened', { count: read.shortened, most: MAX_MEANING_LENGTH }),
    skippedLines(t, read),
  );

export const noUsableWord = (t: Translate, file: string, read: ReadList): string =>
  lines(t('settings.lists.noUsableWord', { file: code(file) }), skippedLines(t, read));

export const listIndex = (t: Translate, lists: readonly List[]): string =>
  bullets(lists.map((list) => summary(t, list))) || t('settings.lists.none');

export function listContents(t: Translate, list: List & { words: string }): Message {
  const first = list.words.split('\n', Math.min(WORDS_SHOWN, list.size)).map((line) => line.split(' ', 1).join());
  const content = lines(summary(t, list), some(t, first, WORDS_SHOWN, list.size).join(', '));
  return { content, files: [{ name: 'words.txt', data: Buffer.from(list.words) }], withoutFiles: { content } };
}
