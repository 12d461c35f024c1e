// What a manager sees of a server's lists.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import { MAX_MEGABYTES } from '../files/upload.js';
import type { Translate } from '../languages/catalogue.js';
import type { List, Outcome, OverLimit } from '../rules/lists.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS, MAX_LISTS, MAX_PLACE_WORDS, type Settings } from '../rules/place.js';
import type { Upload } from '../store/uploads.js';
import { fileOfList } from '../words/word-file.js';
import type { Read, ReadList } from '../words/worker.js';
import { IDS } from './ids.js';
import { button, COLOURS, lines, present, row } from './parts.js';
import { readingMenus } from './reading-menus.js';
import { bullets, readingEmbeds, whyNoWords } from './reading.js';
import { code, plain, some } from './text.js';

const WORDS_SHOWN = 20;

const summary = (t: Translate, { name, language, size, ranked }: List): string =>
  t(`settings.lists.${ranked ? 'ranked' : 'unranked'}`, {
    name: code(name),
    language,
    words: t('units.words', { count: size }),
  });

function addOrReplace(
  t: Translate,
  { id: uploadId }: Upload,
  list: List,
  { entries, merged, language }: ReadList,
): Message {
  const words = (count: number): string => t('units.words', { count });
  const added = merged.size - list.size;
  const content = lines(
    t('lists.exists.already', { name: code(list.name), words: words(list.size) }),
    !merged.clashes && t('lists.exists.ifAdded', { added: words(added), words: words(merged.size) }),
    merged.clashes && t('lists.exists.clashes', { language }),
    t('lists.exists.ifReplaced', { words: words(entries.count) }),
    language !== list.language && t('lists.exists.language', { language }),
  );
  const buttons = present([
    !merged.clashes &&
      button(t('lists.exists.add', { words: words(added) }), IDS.addUpload({ uploadId }), ButtonStyle.Primary),
    button(
      t('lists.exists.replace', { words: words(list.size) }),
      IDS.replaceList({ uploadId, size: list.size }),
      ButtonStyle.Danger,
    ),
    button(t('lists.exists.cancel'), IDS.keepList({ uploadId })),
  ]);
  return { content, components: [row(...buttons)] };
}

function headline(t: Translate, upload: Upload, read: Read, outcome: Outcome): Message {
  if (outcome.kind === 'unsaved' || 'problem' in read) return { content: whyNoWords(t, upload.fileName, read) };
  if (outcome.kind === 'over-limit') return { content: describeLimit(t, outcome.over) };
  const { kind, list } = outcome;
  if (kind === 'asks') return addOrReplace(t, upload, list, read);
  const tip = kind === 'saved' && !list.ranked && `-# ${t('settings.lists.howToRank')}`;
  return {
    content: lines(t(`settings.lists.${kind}`, { list: summary(t, list) }), t('settings.lists.howToPlay'), tip),
  };
}

/** What became of a file, above how it was read and the menus that read it again. */
export function uploadMessage(t: Translate, upload: Upload, read: Read, outcome: Outcome): Message {
  const { content, components = [] } = headline(t, upload, read, outcome);
  const menus = readingMenus(t, read, (menu) => IDS.reread({ uploadId: upload.id, menu }));
  return { content, embeds: readingEmbeds(t, read), components: [...components, ...menus] };
}

export const confirmRemoval = (t: Translate, { name, size }: List, { category, dailyList }: Settings): Message => ({
  content: lines(
    t('lists.remove.ask', { name: code(name), words: t('units.words', { count: size }) }),
    dailyList === name && t('lists.remove.daily'),
    category === name && t('lists.remove.category'),
  ),
  components: [
    row(
      button(t('lists.remove.yes'), IDS.removeList({ size, name }), ButtonStyle.Danger),
      button(t('lists.remove.no'), IDS.keepList({ uploadId: null })),
    ),
  ],
});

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
