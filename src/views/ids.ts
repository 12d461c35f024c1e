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
import { VERDICTS } from '../rules/feedback.js';
import { GAMES } from '../rules/menu.js';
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
  solve: customId('solve', { ...round, language }),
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

  // Report word with its form, and a manager's way through what members have sent.
  flag: customId('flag', { sessionId: text }),
  flagged: customId('flagged', { sessionId: text }),
  queue: customId('queue', {}),
  skip: customId('skip', { feedbackId: text }),
  verdict: customId('verdict', { feedbackId: text, verdict: oneOf(VERDICTS) }),
  correct: customId('correct', { feedbackId: text }),
  corrected: customId('corrected', { feedbackId: text }),

  // The buttons that open the form for a member's own secret, and that form.
  compose: customId('compose', { previousId, mode, strikes, addresseeId, language }),
  sendBack: customId('back', { previousId, strikes, setterId: snowflake, playerId: snowflake, language }),
  secret: customId('secret', { mode, strikes, previousId, addresseeId, language, ignored: restAsList }),

  // Under an uploaded word file, and the question before a list is removed.
  reread: customId('reread', { uploadId: text, menu: whole() }),
  addUpload: customId('list-add', { uploadId: text }),
  replaceList: customId('list-replace', { uploadId: text, size: whole() }),
  removeList: customId('list-remove', { size: whole(), name: restAsText }),
  keepList: customId('list-keep', { uploadId: orBlank(text) }),

  // The menu. A start carries what the menu showed as chosen, so that it does what it says.
  more: customId('more', {}),
  /** More, under a round whose word can be reported. */
  moreAfter: customId('after', { sessionId: text }),
  screen: customId('screen', { screen: oneOf(['main', 'games']) }),
  topic: customId('topic', {}),
  group: customId('group', {}),
  language: customId('language', {}),
  start: customId('start', { game: oneOf(GAMES), language: orBlank(oneOf(LANGUAGES)), topic: restAsText }),

  /** These do what `/learn` does, alone and with `progress`. */
  learn: customId('learn', {}),
  decks: customId('learnt', {}),

  // Outside a game.
  showGame: customId('show-game', {}),
  help: customId('help', {}),
  stats: customId('stats', { scope: oneOf(['here', 'everywhere'] as const), userId: snowflake }),
  setUp: customId('setup', {}),
  ranks: customId('ranks', { period: ifGiven(text), season: ifGiven(whole()), page: ifGiven(whole()) }),
  season: customId('season', { next: whole() }),
  unrank: customId('unrank', { userId: snowflake }),
  erase: customId('erase', { userId: snowflake }),
  spare: customId('spare', {}),

  // On a manager's panel. A button and the form that it opens share an id.
  allSettings: customId('settings', {}),
  serverLanguage: customId('server-language', {}),
  timeZone: customId('zone', {}),
  gameChannels: customId('channels', {}),
  dailyPost: customId('post', { channelId: orBlank(snowflake), minute: whole(0, 24 * 60 - 1) }),
  dailyPostOff: customId('post-off', {}),
  blockedWords: customId('blocked', {}),
  champion: customId('champion', {}),
  championForm: customId('champion-form', { roleId: orBlank(snowflake), channelId: orBlank(snowflake) }),
  championOff: customId('champion-off', {}),
  championRetry: customId('champion-retry', {}),
  activity: customId('activity', {}),
};
