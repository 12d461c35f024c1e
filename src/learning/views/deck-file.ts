// What a learner is told of their own file.
import type { Message } from '../../discord/reply.js';
import { languageName, type Translate } from '../../languages/catalogue.js';
import { LANGUAGES } from '../../languages/language.js';
import type { Deck } from '../../rules/learning.js';
import { isRefusal } from '../../rules/refusal.js';
import { explain } from '../../views/notes.js';
import { button, lines, MAX_ROWS, present, row, select } from '../../views/parts.js';
import { readingMenus } from '../../views/reading-menus.js';
import { readingEmbeds, whyNoWords } from '../../views/reading.js';
import { code } from '../../views/text.js';
import type { Read } from '../../words/worker.js';
import type { Reading } from '../deck-files.js';
import { startButton } from './decks.js';
import { LEARNING_IDS } from './ids.js';

function savedLines(t: Translate, { name, language, size }: Deck, read: Read): string {
  const { bare = 0, skipped = 0 } =
    'problem' in read ? {} : { bare: read.entries.count - size, skipped: read.skipped.count };
  return lines(
    t('learn.file.saved', { name: code(name), language, words: t('units.words', { count: size }) }),
    bare > 0 && t('learn.file.bare', { count: bare }),
    skipped > 0 && t('learn.file.skipped', { count: skipped }),
  );
}

const languageMenu = (t: Translate, { upload, read }: Reading) =>
  !('problem' in read) &&
  select(
    LEARNING_IDS.fileLanguage({ uploadId: upload.id }),
    t('learn.file.otherLanguage'),
    LANGUAGES.filter((language) => language !== read.language).map((language) => ({
      value: language,
      label: languageName(language, t.language),
    })),
  );

/** Follows the first board of a deck that has just been read. If its language was a guess, that can be put right here. */
export const savedNote = (t: Translate, reading: Reading, deck: Deck): Message => ({
  content: savedLines(t, deck, reading.read),
  components: present([
    reading.upload.language === null && languageMenu(t, reading),
    row(button(t('learn.file.check'), LEARNING_IDS.reading({ uploadId: reading.upload.id }))),
  ]),
});

function headline(t: Translate, { upload, read, deck }: Reading): string {
  if (deck) return isRefusal(deck) ? explain(t, deck) : savedLines(t, deck, read);
  const hasWords = !('problem' in read) && read.entries.count > 0;
  return hasWords ? t('learn.file.noMeanings', { file: code(upload.fileName) }) : whyNoWords(t, upload.fileName, read);
}

/** A list's remarks on a word without a meaning, and on one that its meaning gives away, do not hold for a deck. */
const withoutListsRemarks = (read: Read): Read =>
  'problem' in read
    ? read
    : { ...read, preview: { ...read.preview, lone: undefined }, givenAway: { count: 0, first: [] } };

/** What became of the file, above how it was read and the menus that read it again. */
export function readingMessage(t: Translate, reading: Reading): Message {
  const { upload, read, deck } = reading;
  const menus = readingMenus(t, read, (menu) => LEARNING_IDS.reread({ uploadId: upload.id, menu }));
  const start = deck && !isRefusal(deck) && row(startButton(t, deck));
  const hasRoom = present([...menus, start]).length < MAX_ROWS;
  return {
    content: headline(t, reading),
    embeds: readingEmbeds(t, withoutListsRemarks(read)),
    components: present([...menus, hasRoom && languageMenu(t, reading), start]),
  };
}
