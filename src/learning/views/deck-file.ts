// What a learner is told of their own file.
import type { Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import type { Deck } from '../../rules/learning.js';
import { isRefusal } from '../../rules/refusal.js';
import { explain } from '../../views/notes.js';
import { button, lines, present, row } from '../../views/parts.js';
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

/** Follows the first board of a deck that has just been read. */
export const savedNote = (t: Translate, { upload, read }: Reading, deck: Deck): Message => ({
  content: savedLines(t, deck, read),
  components: [row(button(t('learn.file.check'), LEARNING_IDS.reading({ uploadId: upload.id })))],
});

function headline(t: Translate, { upload, read, deck }: Reading): string {
  if (deck) return isRefusal(deck) ? explain(t, deck) : savedLines(t, deck, read);
  const hasWords = !('problem' in read) && read.entries.count > 0;
  return hasWords ? t('learn.file.noMeanings', { file: code(upload.fileName) }) : whyNoWords(t, upload.fileName, read);
}

/** What became of the file, above how it was read and the menus that read it again. */
export function readingMessage(t: Translate, reading: Reading): Message {
  const { upload, read, deck } = reading;
  const menus = readingMenus(t, read, (menu) => LEARNING_IDS.reread({ uploadId: upload.id, menu }));
  return {
    content: headline(t, reading),
    embeds: readingEmbeds(t, read),
    components: present([...menus, deck && !isRefusal(deck) && row(startButton(t, deck))]),
  };
}
