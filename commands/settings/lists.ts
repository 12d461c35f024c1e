// A server's own word lists.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, type Reply } from '../../src/discord/reply.js';
import type { Queue } from '../../src/files/queue.js';
import { fetchUpload, sentFile, type SentFile } from '../../src/files/upload.js';
import { placeLanguage } from '../../src/play/place-language.js';
import { holdingList, isListName, storeList } from '../../src/play/word-lists.js';
import { MAX_LIST_NAME_LENGTH } from '../../src/rules/place.js';
import { readCategory } from '../../src/rules/word.js';
import { code } from '../../src/views/text.js';
import { uploadRefusal } from '../../src/views/uploads.js';
import { describeLimit, listContents, listIndex, listSaved, noUsableWord } from '../../src/views/word-lists.js';
import { type Choices, SEPARATORS } from '../../src/words/reader/choices.js';
import { explainFile } from '../../src/words/reader/refusal.js';
import type readWordList from '../../src/words/worker.js';
import { type Context, inFileQueue } from '../context.js';
import { languageGiven, languageOption, listNames, matching } from '../options.js';
import type { Subcommand } from './subcommand.js';

const suggestions: Subcommand['suggestions'] = async (options, context) =>
  matching(await listNames(context), options.getFocused());

interface Terms extends Choices {
  readonly name: string;
  readonly language: string | null;
  readonly ranked: boolean;
}

async function importList(
  context: Context,
  queue: Queue,
  file: SentFile,
  { name, ranked, ...choices }: Terms,
): Promise<Reply> {
  const { app, actor, t } = context;
  const { placeId } = actor;
  const upload = await fetchUpload(file, app.apiUrl);
  if ('problem' in upload) return note(uploadRefusal(t, file.name, upload.problem));
  const defaultLanguage = await placeLanguage(app, actor);
  const read = await queue.run<typeof readWordList>('words', { ...upload, ...choices, defaultLanguage });
  if (read === 'too-heavy') return note(t('files.too-heavy'));
  if ('problem' in read) return note(explainFile(t, code(file.name), read, (text) => code(text, 40)));
  if (read.size === 0) return note(noUsableWord(t, file.name, read));

  const list = { placeId, name, ranked, language: read.language, size: read.size, words: read.words };
  return holdingList(app, placeId, name, async (stored) => {
    const over = await storeList(app, { ...list, name: stored?.name ?? name });
    return note(over ? describeLimit(t, over) : listSaved(t, list, stored !== null, read));
  });
}

const words: Subcommand = {
  name: 'words',
  define: (t) => ({
    description: t('commands.settings.words.about'),
    options: [
      { type: Type.String, name: 'name', description: t('commands.settings.words.name'), required: true },
      { type: Type.Attachment, name: 'file', description: t('commands.settings.words.file'), required: true },
      { type: Type.Boolean, name: 'ranked', description: t('commands.settings.words.ranked') },
      languageOption(t, t('commands.settings.words.language')),
      { type: Type.String, name: 'column', description: t('commands.settings.words.column'), max_length: 100 },
      { type: Type.Boolean, name: 'header', description: t('commands.settings.words.header') },
      {
        type: Type.String,
        name: 'separator',
        description: t('commands.settings.words.separator'),
        choices: SEPARATORS.map((value) => ({ name: t(`lists.separator.${value}`), value })),
      },
    ],
  }),

  async run(options, context) {
    const name = readCategory(options.getString('name', true));
    if (!isListName(name)) return note(context.t('settings.lists.badName', { most: MAX_LIST_NAME_LENGTH }));
    const terms = {
      name,
      ranked: options.getBoolean('ranked') ?? false,
      language: languageGiven(options),
      column: options.getString('column'),
      header: options.getBoolean('header'),
      separator: SEPARATORS.find((value) => value === options.getString('separator')) ?? null,
    };
    const file = sentFile(options.getAttachment('file', true));
    return inFileQueue(context, (queue) => importList(context, queue, file, terms));
  },
};

const lists: Subcommand = {
  name: 'lists',
  define: (t) => ({
    description: t('commands.settings.lists.about'),
    options: [{ type: Type.String, name: 'name', description: t('commands.settings.lists.name'), autocomplete: true }],
  }),
  suggestions,

  async run(options, context) {
    const { app, actor, t } = context;
    const name = readCategory(options.getString('name') ?? '');
    if (!name) return note(listIndex(t, await app.store.wordLists.index(actor.placeId)));
    return inFileQueue(context, async () => {
      const list = await app.store.wordLists.find(actor.placeId, name);
      return note(list ? listContents(t, list) : t('settings.lists.unknown', { name: code(name) }));
    });
  },
};

const remove: Subcommand = {
  name: 'remove',
  define: (t) => ({
    description: t('commands.settings.remove.about'),
    options: [
      {
        type: Type.String,
        name: 'name',
        description: t('commands.settings.remove.name'),
        required: true,
        autocomplete: true,
      },
    ],
  }),
  suggestions,

  async run(options, { app, actor: { placeId }, t }) {
    const name = readCategory(options.getString('name', true));
    if (!(await app.store.wordLists.remove(placeId, name)))
      return note(t('settings.lists.unknown', { name: code(name) }));
    await app.words.forgetList(placeId, name);
    await app.store.places.change(placeId, ({ category, dailyList }) => ({
      category: category === name ? null : category,
      dailyList: dailyList === name ? null : dailyList,
    }));
    return note(t('settings.lists.removed', { name: code(name) }));
  },
};

export const wordLists = [words, lists, remove];
