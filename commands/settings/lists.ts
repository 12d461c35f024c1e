// A server's own word lists.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, type Reply, update } from '../../src/discord/reply.js';
import { fetchUpload, sentFile } from '../../src/files/upload.js';
import { type Decision, hasMenus, importAgain, type Imported, importFile } from '../../src/play/list-uploads.js';
import { newId } from '../../src/play/start.js';
import { findList, isListName, openList, removeList } from '../../src/play/word-lists.js';
import { MAX_LIST_NAME_LENGTH } from '../../src/rules/place.js';
import { readCategory } from '../../src/rules/word.js';
import { IDS } from '../../src/views/ids.js';
import { code } from '../../src/views/text.js';
import { uploadRefusal } from '../../src/views/uploads.js';
import { confirmRemoval, listContents, listIndex, uploadMessage } from '../../src/views/word-lists.js';
import { writeChoices } from '../../src/words/choice-query.js';
import { SEPARATORS } from '../../src/words/reader/choices.js';
import { explainFile } from '../../src/words/reader/refusal.js';
import { chosenIn, type Context, inFileQueue, readerFor } from '../context.js';
import { languageGiven, languageOption, listNames, matching } from '../options.js';
import { managersControl, type Subcommand } from './subcommand.js';

const suggestions: Subcommand['suggestions'] = async (options, context) =>
  matching(await listNames(context), options.getFocused());

/** A refusal is a note of its own, which leaves any menus as they were. */
function answer({ t }: Context, imported: Imported, show: typeof update): Reply {
  if (imported === 'too-heavy') return note(t('files.too-heavy'));
  const { upload, read, outcome } = imported;
  if ('problem' in read && !hasMenus(read)) return note(explainFile(t, code(upload.fileName), read));
  return show(uploadMessage(t, upload, read, outcome));
}

const decide = (context: Context, uploadId: string, decision: Decision): Promise<Reply> =>
  inFileQueue(context, async (queue) => {
    const { app, actor, t } = context;
    const imported = await importAgain(app, actor.placeId, uploadId, decision, await readerFor(context, queue));
    return imported ? answer(context, imported, update) : update({ content: t('lists.lapsed') });
  });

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
    const { app, actor, t } = context;
    const typed = readCategory(options.getString('name', true));
    if (!isListName(typed)) return note(t('settings.lists.badName', { most: MAX_LIST_NAME_LENGTH }));
    const header = options.getBoolean('header');
    const choices = writeChoices({
      column: options.getString('column') ?? undefined,
      header: header === null ? undefined : header || 0,
      separator: SEPARATORS.find((value) => value === options.getString('separator')),
    });
    const terms = { name: typed, ranked: options.getBoolean('ranked'), language: languageGiven(options), choices };
    const sent = sentFile(options.getAttachment('file', true));
    return inFileQueue(context, async (queue) => {
      const fetched = await fetchUpload(sent, app.apiUrl);
      if ('problem' in fetched) return note(uploadRefusal(t, sent.name, fetched.problem));
      const upload = {
        ...terms,
        id: newId(actor.at),
        placeId: actor.placeId,
        fileName: sent.name,
        file: fetched.bytes,
        brought: null,
      };
      return answer(context, await importFile(app, upload, await readerFor(context, queue)), note);
    });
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
      const list = await openList(app, actor.placeId, name);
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
    const list = await findList(app, placeId, name);
    if (!list) return note(t('settings.lists.unknown', { name: code(name) }));
    return note(confirmRemoval(t, list, await app.store.places.settings(placeId)));
  },
};

export const wordLists = [words, lists, remove];

export const listControls = [
  managersControl(IDS.reread, (interaction, { uploadId }, context) =>
    decide(context, uploadId, { choice: chosenIn(interaction) ?? '' }),
  ),
  managersControl(IDS.addUpload, (_interaction, { uploadId }, context) => decide(context, uploadId, { add: true })),
  managersControl(IDS.replaceList, (_interaction, { uploadId, size }, context) =>
    decide(context, uploadId, { replace: { size } }),
  ),

  managersControl(IDS.keepList, async (_interaction, { uploadId }, { app, t }) => {
    if (uploadId) await app.store.uploads.remove([uploadId]);
    return update({ content: t('lists.unchanged') });
  }),

  managersControl(IDS.removeList, async (_interaction, { name, size }, { app, actor, t }) => {
    const list = await findList(app, actor.placeId, name);
    if (!list) return update({ content: t('settings.lists.unknown', { name: code(name) }) });
    // Someone has changed it since the question, so the answer was about another list.
    if (list.name !== name || list.size !== size)
      return update(confirmRemoval(t, list, await app.store.places.settings(actor.placeId)));
    await removeList(app, actor.placeId, name);
    return update({ content: t('settings.lists.removed', { name: code(name) }) });
  }),
];
