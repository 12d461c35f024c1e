// Who may do what and where, and which words never appear.
import { type APIApplicationCommandChannelOption, ApplicationCommandOptionType as Type, ChannelType } from 'discord.js';
import { subcommand } from '../../src/discord/options.js';
import { note } from '../../src/discord/reply.js';
import { fold, readWord } from '../../src/rules/letters.js';
import { MAX_BLOCKED_WORDS, MAX_CHANNELS } from '../../src/rules/settings.js';
import { SETTINGS_NOTES } from '../../src/views/settings.js';
import { describeWordProblem } from '../../src/words/word-file.js';
import { save, type Subcommand } from './subcommand.js';

const without = (items: readonly string[], unwanted: string | undefined): string[] =>
  items.filter((item) => item !== unwanted);
const including = (items: readonly string[], wanted: string | undefined): string[] => [
  ...without(items, wanted),
  ...(wanted ? [wanted] : []),
];

const role: Subcommand = {
  definition: subcommand('role', 'Limit who may supply challenge words, clues and phrases', [
    { type: Type.Role, name: 'role', description: 'Leave it out to allow everyone' },
  ]),
  run: ({ guildId, options }, app) =>
    save(app, guildId, () => ({ supplierRoleId: options.getRole('role')?.id ?? null })),
};

const { GuildText, GuildAnnouncement, GuildVoice, GuildForum, PublicThread, PrivateThread } = ChannelType;
const channelOption = (name: string, description: string): APIApplicationCommandChannelOption => ({
  type: Type.Channel,
  name,
  description,
  channel_types: [GuildText, GuildAnnouncement, GuildVoice, GuildForum, PublicThread, PrivateThread],
});

const channels: Subcommand = {
  definition: subcommand('channels', 'Limit games to chosen channels and their threads', [
    channelOption('add', 'Allow games here'),
    channelOption('remove', 'Take this one off the list'),
    { type: Type.Boolean, name: 'everywhere', description: 'Empty the list, which allows every channel' },
  ]),

  async run({ guildId, options }, app) {
    const edit = (ids: readonly string[]): string[] =>
      including(
        without(options.getBoolean('everywhere') ? [] : ids, options.getChannel('remove')?.id),
        options.getChannel('add')?.id,
      );
    const { channelIds } = await app.store.servers.settings(guildId);
    if (edit(channelIds).length > MAX_CHANNELS) return note(SETTINGS_NOTES.tooManyChannels);
    return save(app, guildId, (current) => ({ channelIds: edit(current.channelIds) }));
  },
};

const block: Subcommand = {
  definition: subcommand('block', 'Keep a word out of the games in this server', [
    { type: Type.String, name: 'word', description: 'The word to block', required: true },
  ]),

  async run({ guildId, options }, app) {
    const text = options.getString('word', true);
    const read = readWord(text);
    if ('problem' in read) return note(SETTINGS_NOTES.notAWord(text, describeWordProblem(read.problem)));
    const { blockedWords } = await app.store.servers.settings(guildId);
    if (blockedWords.length >= MAX_BLOCKED_WORDS) return note(SETTINGS_NOTES.tooManyBlocked);
    return save(app, guildId, (current) => ({ blockedWords: including(current.blockedWords, fold(read.word)) }));
  },
};

const unblock: Subcommand = {
  definition: subcommand('unblock', 'Allow a word that you blocked', [
    { type: Type.String, name: 'word', description: 'The word to allow', required: true, autocomplete: true },
  ]),
  suggestions: async (app, guildId) => (await app.store.servers.settings(guildId)).blockedWords,

  async run({ guildId, options }, app) {
    const text = options.getString('word', true);
    const read = readWord(text);
    const word = 'word' in read ? fold(read.word) : text;
    const { blockedWords } = await app.store.servers.settings(guildId);
    if (!blockedWords.includes(word)) return note(SETTINGS_NOTES.notBlocked(text));
    return save(app, guildId, (current) => ({ blockedWords: without(current.blockedWords, word) }));
  },
};

export const moderation = [role, channels, block, unblock];
