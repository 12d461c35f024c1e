import type { Message } from '../discord/reply.js';
import { MAX_MEGABYTES } from '../files/upload.js';
import type { Translate } from '../languages/catalogue.js';
import type { OverLimit } from '../play/word-lists.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS, MAX_LISTS, MAX_PLACE_WORDS } from '../rules/place.js';
import type { Reading } from '../words/reader/choices.js';
import { describeWordProblem, fileOfList, MAX_MEANING_LENGTH } from '../words/word-file.js';
import type { ReadList } from '../words/worker.js';
import { COLOURS, lines, present } from './parts.js';
import { code, plain, some } from './text.js';

interface List {
  readonly name: string;
  readonly language: string;
  readonly size: number;
  readonly ranked: boolean;
}

const WORDS_SHOWN = 20;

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

function givenAwayWarning(t: Translate, { givenAway: { count, first } }: ReadList): string | null {
  const words = first.map(({ word, spelling }) => code(spelling ?? word, 40));
  return count > 0 ? t('lists.givenAway', { count, words: some(t, words, words.length, count).join(', ') }) : null;
}

function describeReading(t: Translate, reading: Reading): string {
  switch (reading.kind) {
    case 'title':
    case 'header':
    case 'entry':
      return t(`lists.reading.${reading.kind}`, { line: reading.line, text: code(reading.text, 60) });
    case 'sheet':
      return t('lists.reading.sheet', { text: code(reading.text) });
    case 'columns':
      return t('lists.reading.columns', { word: reading.word, meaning: reading.meaning });
    case 'divided':
    case 'undivided':
      return t(`lists.reading.${reading.kind}`, { separator: t(`lists.separator.${reading.separator}`) });
    default:
      return t(`lists.reading.${reading.kind}`);
  }
}

/** How a file was read: its first entries, the other readings that it allows, and what was left out. */
function account(t: Translate, content: string, read: ReadList): Message {
  const { first, size, readings, repeats, shortened } = read;
  const entries = first.map(({ word, spelling, meaning }) =>
    present([`**${plain(spelling ?? word)}**`, meaning && plain(meaning, 80)]).join(' · '),
  );
  const parts = present([
    bullets(some(t, entries, entries.length, size)),
    lines(...readings.map((reading) => describeReading(t, reading))),
    lines(
      repeats > 0 && t('lists.repeats', { count: repeats }),
      shortened > 0 && t('settings.lists.shortened', { count: shortened, most: MAX_MEANING_LENGTH }),
      skippedLines(t, read),
    ),
  ]);
  const embed = { title: t('lists.asRead'), color: COLOURS.neutral, description: parts.join('\n\n') };
  return { content, embeds: parts.length > 0 ? [embed] : [] };
}

export const listSaved = (t: Translate, list: List, replaced: boolean, read: ReadList): Message =>
  account(
    t,
    lines(
      t(`settings.lists.${replaced ? 'replaced' : 'saved'}`, { list: summary(t, list) }),
      !list.ranked && t('settings.lists.howToRank'),
      givenAwayWarning(t, read),
    ),
    read,
  );

export function noUsableWord(t: Translate, file: string, read: ReadList): Message {
  const isOtherScript = read.skipped.first.some(({ problem }) => problem === 'other-script');
  return account(
    t,
    lines(t('settings.lists.noUsableWord', { file: code(file) }), isOtherScript && t('lists.otherLanguage')),
    read,
  );
}

export const listIndex = (t: Translate, lists: readonly List[]): Message =>
  lists.length > 0
    ? { embeds: [{ color: COLOURS.neutral, description: bullets(lists.map((list) => summary(t, list))) }] }
    : { content: t('settings.lists.none') };

export function listContents(t: Translate, list: List & { words: string }): Message {
  const first = list.words
    .split('\n', Math.min(WORDS_SHOWN, list.size))
    .map((line) => plain(line.split('|', 1).join()));
  const content = lines(summary(t, list), some(t, first, WORDS_SHOWN, list.size).join(', '));
  return {
    content,
    files: [{ name: 'words.txt', data: fileOfList(list, MAX_MEGABYTES * 2 ** 20) }],
    withoutFiles: { content },
  };
}

export function describeLimit(t: Translate, { limit, found }: OverLimit): string {
  switch (limit) {
    case 'lists':
      return t('settings.lists.tooMany', { most: MAX_LISTS });
    case 'list-words':
      return t('lists.limit.words', { found, most: MAX_LIST_WORDS });
    case 'list-text':
      return t('lists.limit.text', { most: MAX_LIST_CHARACTERS });
    case 'place-words':
      return t('lists.refusal.place-full', { found, most: MAX_PLACE_WORDS });
  }
}
