// The custom id of every control that these views draw. Each has its handler in commands/.
import {
  customId,
  ifGiven,
  oneOf,
  orBlank,
  restAsList,
  restAsText,
  snowflake,
  text,
  whole,
} from '../discord/custom-id.js';
import { LANGUAGES } from '../languages/language.js';
import { FORM_MODES, MAX_STRIKES } from '../rules/modes.js';

const round = { roundId: text };

// A form cannot wait for the store, so the id that opens one carries all that the form needs.
const mode = oneOf(FORM_MODES);
const strikes = orBlank(whole(1, MAX_STRIKES));
const previousId = orBlank(text);
const addresseeId = ifGiven(snowflake);
const language = ifGiven(oneOf(LANGUAGES));

export const IDS = {
  // On a running round, and on the questions that it asks.
  key: customId('key', { ...round, key: text }),
  menu: customId('menu', round),
  solve: customId('solve', round),
  answer: customId('answer', round),
  aim: customId('aim', { ...round, typed: restAsText }),
  giveup: customId('giveup', round),
  surrender: customId('surrender', { ...round, boardId: text }),
  resume: customId('resume', {}),
  cancel: customId('cancel', { sessionId: text }),

  // On a game that has ended.
  again: customId('again', { sessionId: text }),
  review: customId('review', round),
  share: customId('share', round),
  play: customId('play', {}),
  hide: customId('hide', { phraseId: orBlank(text) }),
  phrase: customId('phrase', { phraseId: text }),

  // The button that opens the form for a member's own secret, and that form.
  compose: customId('compose', { previousId, mode, strikes, addresseeId, language }),
  secret: customId('secret', { mode, strikes, previousId, addresseeId, language, ignored: restAsList }),

  // Under an uploaded word file, and the question before a list is removed.
  reread: customId('reread', { uploadId: text, menu: whole() }),
  addUpload: customId('list-add', { uploadId: text }),
  replaceList: customId('list-replace', { uploadId: text, size: whole() }),
  removeList: customId('list-remove', { name: restAsText }),
  keepList: customId('list-keep', { uploadId: orBlank(text) }),

  // Outside a game.
  help: customId('help', {}),
  more: customId('more', {}),
  start: customId('start', { game: text }),
  setUp: customId('setup', {}),
  ranks: customId('ranks', { period: ifGiven(text), season: ifGiven(whole()), page: ifGiven(whole()) }),
  season: customId('season', { next: whole() }),
  unrank: customId('unrank', { userId: snowflake }),
  erase: customId('erase', { userId: snowflake }),
  spare: customId('spare', {}),
};
