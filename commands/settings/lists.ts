// A server's own word lists.
import { ApplicationCommandOptionType as Type, PermissionFlagsBits } from 'discord.js';
import { subcommand } from '../../src/discord/options.js';
import { note } from '../../src/discord/reply.js';
import { readUpload } from '../../src/files/upload.js';
import { english } from '../../src/languages/language.js';
import { uploadRefusal } from '../../src/views/uploads.js';
import type { App } from '../../src/play/app.js';
import { readCategory } from '../../src/play/pools.js';
import { ANY, MAX_LIST_NAME_LENGTH, MAX_LIST_WORDS, MAX_LISTS } from '../../src/rules/settings.js';
import { LIST_NOTES, listContents, listIndex, listSaved, noUsableWord } from '../../src/views/word-lists.js';
import { describeWordProblem, parseWordFile } from '../../src/words/word-file.js';
import type { Subcommand } from './subcommand.js';

/** Room for comments and duplicates. Reading many more would hold up other games. */
const MOST_LINES = 3 * MAX_LIST_WORDS;

const isListName = (name: string): boolean =>
  /^[\p{L}\p{M}\p{N} _-]+$/u.test(name) && name.length <= MAX_LIST_NAME_LENGTH && name !== ANY;

const listNames = async (app: App, guildId: string): Promise<string[]> =>
  (await app.store.wordLists.index(guildId)).map(({ name }) => name);

const words: Subcommand = {
  definition: subcommand('words', 'Upload a word list as a category of this server, or replace one', [
    { type: Type.String, name: 'name', description: 'What the category is called', required: true },
    { type: Type.Attachment, name: 'file', description: 'A text file with one word a line', required: true },
    {
      type: Type.Boolean,
      name: 'ranked',
      description: 'Let its words earn rank. Whoever has read the list has an edge',
    },
  ]),

  async run({ guildId, options }, app) {
    const name = readCategory(options.getString('name', true));
    if (!isListName(name)) return note(LIST_NOTES.badName);
    const existing = await listNames(app, guildId);
    const replaces = existing.includes(name);
    if (!replaces && existing.length >= MAX_LISTS) return note(LIST_NOTES.tooManyLists);

    const file = options.getAttachment('file', true);
    const upload = await readUpload(file, app.apiUrl);
    if ('problem' in upload) return note(uploadRefusal(english().t, file.name, upload.problem));
    const lines = upload.text.split('\n').filter(Boolean).length;
    if (lines > MOST_LINES) return note(LIST_NOTES.tooLong(file.name, lines, 'line'));
    const { entries, skipped } = parseWordFile(upload.text);
    const reasons = skipped.map(({ line, text, problem }) => ({ line, text, reason: describeWordProblem(problem) }));
    if (entries.length === 0) return note(noUsableWord(file.name, reasons));
    if (entries.length > MAX_LIST_WORDS) return note(LIST_NOTES.tooLong(file.name, entries.length, 'word'));

    const ranked = options.getBoolean('ranked') ?? false;
    await app.lists.save(guildId, name, entries, ranked);
    return note(listSaved({ name, size: entries.length, ranked }, replaces, reasons));
  },
};

const lists: Subcommand = {
  definition: subcommand('lists', "Show this server's word lists, or the words of one", [
    { type: Type.String, name: 'name', description: 'The list whose words to show', autocomplete: true },
  ]),
  suggestions: listNames,

  async run({ guildId, options, appPermissions }, app) {
    const name = readCategory(options.getString('name') ?? '');
    if (!name) return note(listIndex(await app.store.wordLists.index(guildId)));
    const list = await app.store.wordLists.find(guildId, name);
    if (!list) return note(LIST_NOTES.unknown(name));
    const all = parseWordFile(list.words).entries.map(({ word }) => word);
    return note(listContents(list, all, appPermissions.has(PermissionFlagsBits.AttachFiles) ? list.words : null));
  },
};

const remove: Subcommand = {
  definition: subcommand('remove', 'Remove a word list', [
    { type: Type.String, name: 'name', description: 'The list to remove', required: true, autocomplete: true },
  ]),
  suggestions: listNames,

  async run({ guildId, options }, app) {
    const name = readCategory(options.getString('name', true));
    if (!(await app.lists.remove(guildId, name))) return note(LIST_NOTES.unknown(name));
    await app.store.servers.change(guildId, ({ category }) => ({ category: category === name ? null : category }));
    return note(LIST_NOTES.removed(name));
  },
};

export const wordLists = [words, lists, remove];
