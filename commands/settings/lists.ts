// A server's own word lists.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { readUpload } from '../../src/files/upload.js';
import { english } from '../../src/languages/language.js';
import { MAX_LIST_NAME_LENGTH, MAX_LIST_WORDS, MAX_LISTS } from '../../src/rules/place.js';
import { ANY, readCategory } from '../../src/rules/word.js';
import { code } from '../../src/views/text.js';
import { uploadRefusal } from '../../src/views/uploads.js';
import { listContents, listIndex, listSaved, noUsableWord } from '../../src/views/word-lists.js';
import { formatWordFile, parseWordFile } from '../../src/words/word-file.js';
import type { Context } from '../context.js';
import { described, matching, subcommand } from '../options.js';
import type { Subcommand } from './subcommand.js';

/** Room for comments and duplicates. Reading many more would hold up other games. */
const MOST_LINES = 3 * MAX_LIST_WORDS;

const isListName = (name: string): boolean =>
  /^[\p{L}\p{M}\p{N} _-]+$/u.test(name) && name.length <= MAX_LIST_NAME_LENGTH && name !== ANY;

const listNames = async ({ app, actor }: Context): Promise<string[]> =>
  (await app.store.wordLists.index(actor.placeId)).map(({ name }) => name);

const suggestions = async (typed: string, context: Context): Promise<string[]> =>
  matching(await listNames(context), typed);

const words: Subcommand = {
  definition: subcommand('words', described('commands.settings.words.about'), [
    { type: Type.String, name: 'name', ...described('commands.settings.words.name'), required: true },
    { type: Type.Attachment, name: 'file', ...described('commands.settings.words.file'), required: true },
    { type: Type.Boolean, name: 'ranked', ...described('commands.settings.words.ranked') },
  ]),

  async run(options, context) {
    const { app, actor, t } = context;
    const name = readCategory(options.getString('name', true));
    if (!isListName(name)) return note(t('settings.lists.badName', { most: MAX_LIST_NAME_LENGTH }));
    const existing = await listNames(context);
    const replaces = existing.includes(name);
    if (!replaces && existing.length >= MAX_LISTS) return note(t('settings.lists.tooMany', { most: MAX_LISTS }));

    const file = options.getAttachment('file', true);
    const upload = await readUpload(file, app.apiUrl);
    if ('problem' in upload) return note(uploadRefusal(t, file.name, upload.problem));
    const limit = { file: code(file.name), most: MAX_LIST_WORDS };
    const lines = upload.text.split('\n').filter(Boolean).length;
    if (lines > MOST_LINES) return note(t('settings.lists.tooManyLines', { ...limit, found: lines }));
    const { entries, skipped } = parseWordFile(upload.text, english().alphabet);
    if (entries.length === 0) return note(noUsableWord(t, file.name, skipped));
    if (entries.length > MAX_LIST_WORDS)
      return note(t('settings.lists.tooManyWords', { ...limit, found: entries.length }));

    const list = { placeId: actor.placeId, name, size: entries.length, ranked: options.getBoolean('ranked') ?? false };
    await app.store.wordLists.save({ ...list, words: formatWordFile(entries) });
    app.words.forgetList(actor.placeId, name);
    return note(listSaved(t, list, replaces, skipped));
  },
};

const lists: Subcommand = {
  definition: subcommand('lists', described('commands.settings.lists.about'), [
    { type: Type.String, name: 'name', ...described('commands.settings.lists.name'), autocomplete: true },
  ]),
  suggestions,

  async run(options, { app, actor: { placeId }, t }) {
    const name = readCategory(options.getString('name') ?? '');
    if (!name) return note(listIndex(t, await app.store.wordLists.index(placeId)));
    const list = await app.store.wordLists.find(placeId, name);
    if (!list) return note(t('settings.lists.unknown', { name: code(name) }));
    const entries = (await app.words.list(placeId, name))?.entries ?? [];
    return note(
      listContents(
        t,
        list,
        entries.map(({ word }) => word),
      ),
    );
  },
};

const remove: Subcommand = {
  definition: subcommand('remove', described('commands.settings.remove.about'), [
    {
      type: Type.String,
      name: 'name',
      ...described('commands.settings.remove.name'),
      required: true,
      autocomplete: true,
    },
  ]),
  suggestions,

  async run(options, { app, actor: { placeId }, t }) {
    const name = readCategory(options.getString('name', true));
    if (!(await app.store.wordLists.remove(placeId, name)))
      return note(t('settings.lists.unknown', { name: code(name) }));
    app.words.forgetList(placeId, name);
    await app.store.places.change(placeId, ({ category }) => ({ category: category === name ? null : category }));
    return note(t('settings.lists.removed', { name: code(name) }));
  },
};

export const wordLists = [words, lists, remove];
