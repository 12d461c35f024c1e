// The custom id of every control of learning and homework. Each has its handler in commands/controls.
import { customId, oneOf, orBlank, restAsText, snowflake, text, whole } from '../../discord/custom-id.js';
import { LANGUAGES } from '../../languages/language.js';

const deck = { deckId: text };
const homework = { homeworkId: text };
const language = oneOf(LANGUAGES);

export const LEARNING_IDS = {
  // Starting the course. A second language is the learner's own, in answer to the question.
  course: customId('course', { language, speaks: orBlank(language) }),
  sit: customId('sit', { ...deck, ifOver: oneOf(['stop', 'begin', 'more'] as const) }),
  progress: customId('progress', deck),
  /** Its entries are the ids of other decks, and the languages whose course has not been begun. */
  deckShelf: customId('decks', {}),
  homeworkShelf: customId('homework', {}),
  /** The first only asks, and the second is the answer. */
  askEmpty: customId('deck-ask', { ...deck, how: oneOf(['reset', 'remove'] as const) }),
  empty: customId('deck-empty', { ...deck, how: oneOf(['reset', 'remove', 'keep'] as const) }),

  // A person's own file: the button that shows how it was read, and the menus there.
  reading: customId('deck-file', { uploadId: text }),
  reread: customId('deck-reread', { uploadId: text, menu: whole() }),
  fileLanguage: customId('deck-language', { uploadId: text }),

  /** An answer to what `/homework` left in doubt. It carries the whole command. */
  assign: customId('assign', {
    dueAt: whole(),
    language: orBlank(language),
    from: orBlank(whole()),
    count: orBlank(whole()),
    roleId: orBlank(snowflake),
    source: restAsText,
  }),
  /** On the class's card. */
  start: customId('hw-start', homework),
  /** The same, anywhere else. */
  onward: customId('hw-next', homework),
  report: customId('hw-report', homework),
  askClose: customId('hw-ask', homework),
  close: customId('hw-close', homework),
  leaveOpen: customId('hw-leave', {}),
};
