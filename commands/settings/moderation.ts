// Who may do what and where, and which words never appear.
import { ApplicationCommandOptionType as Type, ChannelType, messageLink } from 'discord.js';
import { addressOf } from '../../src/boards/posting.js';
import { note } from '../../src/discord/reply.js';
import { languageOf } from '../../src/languages/language.js';
import { withdrawWord } from '../../src/play/moderation.js';
import { fold, readWord, unquoted } from '../../src/rules/alphabet.js';
import { MAX_BLOCKED_WORDS, MAX_CHANNELS, type Settings } from '../../src/rules/place.js';
import { confirmUnrank, settingsMessage, wordBlocked } from '../../src/views/settings.js';
import { code, plain } from '../../src/views/text.js';
import { describeWordProblem } from '../../src/words/word-file.js';
import { described, matching, subcommand } from '../options.js';
import { save, settingsOf, type Subcommand } from './subcommand.js';

const without = (items: readonly string[], unwanted: string | undefined): string[] =>
  items.filter((item) => item !== unwanted);
const including = (items: readonly string[], wanted: string | undefined): string[] => [
  ...without(items, wanted),
  ...(wanted ? [wanted] : []),
];

const role: Subcommand = {
  definition: subcommand('role', described('commands.settings.role.about'), [
    { type: Type.Role, name: 'role', ...described('commands.settings.role.role') },
  ]),
  run: (options, context) => save(context, () => ({ supplierRoleId: options.getRole('role')?.id ?? null })),
};

const channels: Subcommand = {
  definition: subcommand('channels', described('commands.settings.channels.about'), [
    // Discord's published schema has no media channel, so only giving no `channel_types` is sure to offer it.
    { type: Type.Channel, name: 'add', ...described('commands.settings.channels.add') },
    { type: Type.Channel, name: 'remove', ...described('commands.settings.channels.remove') },
    { type: Type.Boolean, name: 'everywhere', ...described('commands.settings.channels.everywhere') },
  ]),

  async run(options, context) {
    if (options.getChannel('add')?.type === ChannelType.GuildCategory) return note(context.t('settings.noCategory'));
    const edit = (ids: readonly string[]): string[] =>
      including(
        without(options.getBoolean('everywhere') ? [] : ids, options.getChannel('remove')?.id),
        options.getChannel('add')?.id,
      );
    const { channelIds } = await settingsOf(context);
    if (edit(channelIds).length > MAX_CHANNELS)
      return note(context.t('settings.tooManyChannels', { most: MAX_CHANNELS }));
    return save(context, (current) => ({ channelIds: edit(current.channelIds) }));
  },
};

/** A word as the block list keeps it. */
function readBlocked(text: string, { language }: Settings): ReturnType<typeof readWord> {
  const { alphabet } = languageOf(language);
  const read = readWord(unquoted(text.slice(0, 200)) || text, alphabet);
  return 'word' in read ? { word: fold(read.word, alphabet) } : read;
}

const block: Subcommand = {
  definition: subcommand('block', described('commands.settings.block.about'), [
    { type: Type.String, name: 'word', ...described('commands.settings.block.word'), required: true },
  ]),

  async run(options, context) {
    const { app, actor, t } = context;
    const text = options.getString('word', true);
    const before = await settingsOf(context);
    const read = readBlocked(text, before);
    if ('problem' in read) return note(`${describeWordProblem(t, code(text), read.problem)}.`);
    if (before.blockedWords.length >= MAX_BLOCKED_WORDS)
      return note(t('settings.block.tooMany', { most: MAX_BLOCKED_WORDS }));
    const settings = await app.store.places.change(actor.placeId, ({ blockedWords }) => ({
      blockedWords: including(blockedWords, read.word),
    }));
    const { cancelled, dailyWord } = await withdrawWord(app, actor, read.word);
    const unreached = cancelled.flatMap((session) => {
      const { messageId, channelId, placeId } = session;
      return messageId && !app.messages.canReach(addressOf(app, session, messageId))
        ? messageLink(channelId, messageId, placeId)
        : [];
    });
    return note(settingsMessage(t, settings, wordBlocked(t, { dailyWord, cancelled: cancelled.length, unreached })));
  },
};

const unblock: Subcommand = {
  definition: subcommand('unblock', described('commands.settings.unblock.about'), [
    {
      type: Type.String,
      name: 'word',
      ...described('commands.settings.unblock.word'),
      required: true,
      autocomplete: true,
    },
  ]),
  suggestions: async (typed, context) => matching((await settingsOf(context)).blockedWords, typed),

  async run(options, context) {
    const text = options.getString('word', true);
    const settings = await settingsOf(context);
    const read = readBlocked(text, settings);
    if (!('word' in read) || !settings.blockedWords.includes(read.word)) {
      return note(context.t('settings.block.notBlocked', { word: code(text) }));
    }
    return save(context, (current) => ({ blockedWords: without(current.blockedWords, read.word) }));
  },
};

const unrank: Subcommand = {
  definition: subcommand('unrank', described('commands.settings.unrank.about'), [
    { type: Type.User, name: 'member', ...described('commands.settings.unrank.member'), required: true },
  ]),

  async run(options, { app, actor: { placeId }, t }) {
    const { id, displayName } = options.getUser('member', true);
    const name = (await app.store.members.find(placeId, id))?.name ?? displayName;
    const isRanked = await app.store.standings.totals({ placeId, period: 'all' }, id);
    return note(isRanked ? confirmUnrank(t, id, name) : t('settings.unrank.notRanked', { name: plain(name, 32) }));
  },
};

export const moderation = [role, channels, block, unblock, unrank];
