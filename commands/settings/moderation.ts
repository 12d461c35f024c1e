// Who may do what and where, and which words never appear.
import { ApplicationCommandOptionType as Type, messageLink } from 'discord.js';
import { addressOf } from '../../src/boards/display.js';
import { boardOf } from '../../src/boards/posting.js';
import { cardOf } from '../../src/contests/cards.js';
import { withdrawFromStages } from '../../src/contests/stages.js';
import { note } from '../../src/discord/reply.js';
import { alphabetOf, ENGLISH, LANGUAGES } from '../../src/languages/language.js';
import { withdrawWord } from '../../src/play/moderation.js';
import { statsIn } from '../../src/play/stats.js';
import { placeLanguage } from '../../src/play/place-language.js';
import { fold, readWord, unquoted } from '../../src/rules/alphabet.js';
import { MAX_BLOCKED_WORDS } from '../../src/rules/place.js';
import { IDS } from '../../src/views/ids.js';
import { lines } from '../../src/views/parts.js';
import { blockedWordsMessage, moderationPart } from '../../src/views/settings-panel.js';
import { confirmUnrank, wordBlocked } from '../../src/views/settings.js';
import { code, plain } from '../../src/views/text.js';
import { describeWordProblem } from '../../src/words/word-file.js';
import { control } from '../context.js';
import { matching } from '../options.js';
import { save, type Section, settingsOf, type Subcommand } from './subcommand.js';

const role: Subcommand = {
  name: 'role',
  define: (t) => ({
    description: t('commands.settings.role.about'),
    options: [{ type: Type.Role, name: 'role', description: t('commands.settings.role.role') }],
  }),
  run(options, context) {
    const id = options.getRole('role')?.id ?? null;
    // The @everyone role has the server's id.
    return save(context, () => ({ supplierRoleId: id === context.actor.placeId ? null : id }));
  },
};

/** A word as the block list keeps it. Rounds can be in any language, so it may be in any of their alphabets. */
function readBlocked(text: string): ReturnType<typeof readWord> {
  const typed = unquoted(text.slice(0, 200)) || text;
  const readings = LANGUAGES.map((language) => readWord(typed, alphabetOf(language)));
  return readings.find((read) => 'word' in read) ?? readWord(typed, alphabetOf(ENGLISH));
}

const block: Subcommand = {
  name: 'block',
  define: (t) => ({
    description: t('commands.settings.block.about'),
    options: [{ type: Type.String, name: 'word', description: t('commands.settings.block.word'), required: true }],
  }),

  async run(options, context) {
    const { app, actor, t } = context;
    const text = options.getString('word', true);
    const before = await settingsOf(context);
    const read = readBlocked(text);
    if ('problem' in read)
      return note(`${describeWordProblem(t, code(text), read.problem, await placeLanguage(app, actor))}.`);
    if (before.blockedWords.length >= MAX_BLOCKED_WORDS)
      return note(t('settings.block.tooMany', { most: MAX_BLOCKED_WORDS }));
    await app.store.places.change(actor.placeId, ({ blockedWords }) => ({
      blockedWords: [...blockedWords.filter((word) => word !== read.word), read.word],
    }));
    const { cancelled: rounds, dailyWord } = await withdrawWord(app, actor, read.word);
    const { cancelled: stages, anyPlayedOn } = await withdrawFromStages(app, actor, read.word);
    const cancelled = [...rounds.map((round) => boardOf(app, round)), ...stages.map((stage) => cardOf(app, stage))];
    const unreached = cancelled.flatMap((display) => {
      const { messageId, channelId, placeId } = display.session;
      return messageId && !app.messages.canReach(addressOf(app, display, messageId))
        ? messageLink(channelId, messageId, placeId)
        : [];
    });
    const withdrawn = wordBlocked(t, { word: read.word, dailyWord, cancelled: cancelled.length, unreached });
    return note(lines(withdrawn, anyPlayedOn && t('seats.playedOn')));
  },
};

const unblock: Subcommand = {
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
    const isMeant = (word: string): boolean => 'word' in read && fold(word, alphabet) === fold(read.word, alphabet);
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

const unrank: Subcommand = {
  name: 'unrank',
  define: (t) => ({
    description: t('commands.settings.unrank.about'),
    options: [{ type: Type.User, name: 'member', description: t('commands.settings.unrank.member'), required: true }],
  }),

  async run(options, { app, actor: { placeId, at }, t }) {
    const { id, displayName } = options.getUser('member', true);
    const name = (await app.store.members.find(placeId, id))?.name ?? displayName;
    const { played, rating, titles } = await statsIn(app, placeId, id, at);
    const isRanked = played > 0 || rating !== null || titles > 0;
    return note(isRanked ? confirmUnrank(t, id, name) : t('settings.unrank.notRanked', { name: plain(name, 32) }));
  },
};

export const moderation = [role, block, unblock, unrank];

export const moderationSection: Section = {
  show: ({ t }, settings) => moderationPart(t, settings),
  controls: [
    control(IDS.blockedWords, async (_interaction, _values, context) =>
      note(blockedWordsMessage(context.t, (await settingsOf(context)).blockedWords)),
    ),
  ],
};
