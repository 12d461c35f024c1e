// The words and phrases that never appear in a server.
import { ApplicationCommandOptionType as Type, messageLink } from 'discord.js';
import { addressOf } from '../../src/boards/display.js';
import { boardOf } from '../../src/boards/posting.js';
import { cardOf } from '../../src/contests/cards.js';
import { withdrawFromStages } from '../../src/contests/stages.js';
import { note } from '../../src/discord/reply.js';
import { alphabetOf, ENGLISH, LANGUAGES } from '../../src/languages/language.js';
import { withdrawWord } from '../../src/play/moderation.js';
import { placeLanguage } from '../../src/play/place-language.js';
import { unquoted } from '../../src/rules/alphabet.js';
import { readListed } from '../../src/rules/listed.js';
import { MAX_BLOCKED_WORDS } from '../../src/rules/place.js';
import { lines } from '../../src/views/parts.js';
import { wordBlocked } from '../../src/views/settings.js';
import { code } from '../../src/views/text.js';
import { wordsOf } from '../../src/words/blocklist.js';
import { describeWordProblem } from '../../src/words/word-file.js';
import type { Context } from '../context.js';
import { matching } from '../options.js';
import { save, settingsOf, type Subcommand } from './subcommand.js';

/** A word or a phrase as the block list keeps it. Rounds can be in any language, so it may be in any of their alphabets. */
function readBlocked(text: string): ReturnType<typeof readListed> {
  const typed = unquoted(text.slice(0, 200)) || text;
  const readings = LANGUAGES.map((language) => readListed(typed, alphabetOf(language)));
  return readings.find((read) => 'word' in read) ?? readListed(typed, alphabetOf(ENGLISH));
}

/** Blocks it and takes it out of the running games. Says what that did, or why it was not done. */
export async function blockWord(context: Context, text: string): Promise<{ done: string } | { failed: string }> {
  const { app, actor, t } = context;
  const read = readBlocked(text);
  if ('problem' in read)
    return { failed: `${describeWordProblem(t, code(text), read.problem, await placeLanguage(app, actor))}.` };
  const { word } = read;
  const others = (blocked: readonly string[]): string[] => blocked.filter((other) => other !== word);
  if (others((await settingsOf(context)).blockedWords).length >= MAX_BLOCKED_WORDS)
    return { failed: t('settings.block.tooMany', { most: MAX_BLOCKED_WORDS }) };
  await app.store.places.change(actor.placeId, ({ blockedWords }) => ({
    blockedWords: [...others(blockedWords), word],
  }));
  const { cancelled: rounds, dailyWord } = await withdrawWord(app, actor, word);
  const { cancelled: stages, anyPlayedOn } = await withdrawFromStages(app, actor, word);
  const cancelled = [...rounds.map((round) => boardOf(app, round)), ...stages.map((stage) => cardOf(app, stage))];
  const unreached = cancelled.flatMap((display) => {
    const { messageId, channelId, placeId } = display.session;
    return messageId && !app.messages.canReach(addressOf(app, display, messageId))
      ? messageLink(channelId, messageId, placeId)
      : [];
  });
  const withdrawn = wordBlocked(t, { word, dailyWord, cancelled: cancelled.length, unreached });
  return { done: lines(withdrawn, anyPlayedOn && t('seats.playedOn')) };
}

export const block: Subcommand = {
  name: 'block',
  define: (t) => ({
    description: t('commands.settings.block.about'),
    options: [{ type: Type.String, name: 'word', description: t('commands.settings.block.word'), required: true }],
  }),

  async run(options, context) {
    const result = await blockWord(context, options.getString('word', true));
    return note('failed' in result ? result.failed : result.done);
  },
};

export const unblock: Subcommand = {
  name: 'unblock',
  define: (t) => ({
    description: t('commands.settings.unblock.about'),
    options: [
      {
        type: Type.String,
        name: 'word',
        description: t('commands.settings.unblock.word'),
        required: true,
        autocomplete: true,
      },
    ],
  }),
  suggestions: async (options, context) => matching((await settingsOf(context)).blockedWords, options.getFocused()),

  async run(options, context) {
    const text = options.getString('word', true);
    const read = readBlocked(text);
    const alphabet = alphabetOf(await placeLanguage(context.app, context.actor));
    const asMatched = (phrase: string): string => wordsOf(phrase, alphabet).join(' ');
    const isMeant = (word: string): boolean => 'word' in read && asMatched(word) === asMatched(read.word);
    if (!(await settingsOf(context)).blockedWords.some(isMeant)) {
      return note(context.t('settings.block.notBlocked', { word: code(text) }));
    }
    return save(
      context,
      ({ blockedWords }) => ({ blockedWords: blockedWords.filter((word) => !isMeant(word)) }),
      context.t('settings.changed.unblocked', { word: code(text) }),
    );
  },
};
