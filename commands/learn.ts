import { type Attachment, ApplicationCommandOptionType as Type } from 'discord.js';
import { note, type Reply, suggest } from '../src/discord/reply.js';
import { fetchUpload, sentFile } from '../src/files/upload.js';
import { asLanguage } from '../src/languages/language.js';
import { bringFile } from '../src/learning/deck-files.js';
import { takeList } from '../src/learning/decks.js';
import { savedNote } from '../src/learning/views/deck-file.js';
import { channelGate } from '../src/play/moderation.js';
import { isRefusal } from '../src/rules/refusal.js';
import { code } from '../src/views/text.js';
import { uploadRefusal } from '../src/views/uploads.js';
import { type Command, inFileQueue, readerFor, refuse } from './context.js';
import {
  asStudent,
  learningControls,
  progressScreen,
  resume,
  showReading,
  sit,
  startCourse,
  type StudentContext,
} from './controls/learning.js';
import { languageGiven, languageOption, listNames, matching } from './options.js';

/** A file that gives words starts the sitting at once. Any other gets the reader's menus. */
function learnFile(context: StudentContext, attachment: Attachment, language: string | null): Promise<Reply> {
  const { app, actor, t } = context;
  const sent = sentFile(attachment);
  return inFileQueue(context, async (queue) => {
    const fetched = await fetchUpload(sent, app.apiUrl);
    if ('problem' in fetched) return note(uploadRefusal(t, sent.name, fetched.problem));
    const file = { fileName: sent.name, file: fetched.bytes, language };
    const reading = await bringFile(app, actor, file, await readerFor(context, queue));
    if (reading === 'too-heavy' || !reading.deck) return showReading(context, reading, note);
    const { deck } = reading;
    return isRefusal(deck) ? refuse(context, deck) : sit(context, deck.id, 'begin', savedNote(t, reading, deck));
  });
}

async function learnList(context: StudentContext, name: string): Promise<Reply> {
  const deck = await takeList(context.app, context.actor, name);
  if (!deck) return note(context.t('learn.noSuchList', { name: code(name) }));
  return isRefusal(deck) ? refuse(context, deck) : sit(context, deck.id, 'begin');
}

export const learn: Command = {
  name: 'learn',
  define: (t) => ({
    description: t('commands.learn.about'),
    options: [
      languageOption(t, t('commands.learn.language')),
      { type: Type.Attachment, name: 'file', description: t('commands.learn.file') },
      { type: Type.String, name: 'list', description: t('commands.learn.list'), autocomplete: true },
      { ...languageOption(t, t('commands.learn.speak')), name: 'speak' },
      { type: Type.Boolean, name: 'progress', description: t('commands.learn.progress') },
    ],
  }),

  isPrivate: () => true,

  async run({ options }, anyone) {
    const context = await asStudent(anyone, asLanguage(options.getString('speak')));
    const [language, file, list] = [languageGiven(options), options.getAttachment('file'), options.getString('list')];
    if (file && list) return note(context.t('learn.fileOrList'));
    if (options.getBoolean('progress') && !file && !list) {
      const decks = await context.app.store.decks.of(context.actor.id);
      const named = decks.find((deck) => deck.language === language);
      return note(await progressScreen(context, named));
    }
    const elsewhere = await channelGate(context.app, context.actor);
    if (elsewhere) return refuse(context, elsewhere);
    if (file) return learnFile(context, file, language);
    if (list) return learnList(context, list);
    return language ? startCourse(context, language) : resume(context);
  },

  autocomplete: async ({ options }, context) => suggest(matching(await listNames(context), options.getFocused())),

  controls: learningControls,
};
