import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { describeWordProblem, type SkippedLine } from '../words/word-file.js';
import { lines } from './parts.js';
import { code, some } from './text.js';

interface List {
  readonly name: string;
  readonly size: number;
  readonly ranked: boolean;
}

const MOST_SKIPPED = 10;

const summary = (t: Translate, { name, size, ranked }: List): string =>
  t(`settings.lists.${ranked ? 'ranked' : 'unranked'}`, { name: code(name), words: t('units.words', { count: size }) });

const bullets = (items: readonly string[]): string => lines(...items.map((item) => `- ${item}`));

function skippedLines(t: Translate, skipped: readonly SkippedLine[]): string | null {
  if (skipped.length === 0) return null;
  const first = skipped
    .slice(0, MOST_SKIPPED)
    .map(({ line, text, problem }) =>
      t('settings.lists.line', { line, problem: describeWordProblem(t, code(text, 40), problem) }),
    );
  return lines(
    t('settings.lists.skipped', { count: skipped.length }),
    bullets(some(t, first, MOST_SKIPPED, skipped.length)),
  );
}

export const listSaved = (t: Translate, list: List, replaced: boolean, skipped: readonly SkippedLine[]): string =>
  lines(
    t(`settings.lists.${replaced ? 'replaced' : 'saved'}`, { list: summary(t, list) }),
    !list.ranked && t('settings.lists.howToRank'),
    skippedLines(t, skipped),
  );

export const noUsableWord = (t: Translate, file: string, skipped: readonly SkippedLine[]): string =>
  lines(t('settings.lists.noUsableWord', { file: code(file) }), skippedLines(t, skipped));

export const listIndex = (t: Translate, lists: readonly List[]): string =>
  bullets(lists.map((list) => summary(t, list))) || t('settings.lists.none');

export function listContents(t: Translate, list: List & { words: string }, words: readonly string[]): Message {
  const content = lines(summary(t, list), some(t, words, 60).join(', '));
  return { content, files: [{ name: 'words.txt', data: Buffer.from(list.words) }], withoutFiles: { content } };
}
