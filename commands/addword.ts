import { ApplicationCommandOptionType as Type, ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import { note, suggest } from '../src/discord/reply.js';
import { suggestWord } from '../src/play/feedback.js';
import { putWord } from '../src/play/list-words.js';
import { isRefusal } from '../src/rules/refusal.js';
import { MAX_TYPED_WORD } from '../src/views/forms.js';
import { wordOf, wordPut } from '../src/views/list-words.js';
import { code } from '../src/views/text.js';
import { describeLimit } from '../src/views/word-lists.js';
import { MAX_MEANING_LENGTH } from '../src/words/word-file.js';
import { type Command, mayManage, refuse } from './context.js';
import { listNames, matching } from './options.js';

export const addword: Command = {
  name: 'addword',
  define: (t) => ({
    description: t('commands.addword.about'),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: [
      { type: Type.String, name: 'list', description: t('commands.addword.list'), required: true, autocomplete: true },
      {
        type: Type.String,
        name: 'word',
        description: t('commands.addword.word'),
        required: true,
        max_length: MAX_TYPED_WORD,
      },
      {
        type: Type.String,
        name: 'meaning',
        description: t('commands.addword.meaning'),
        max_length: MAX_MEANING_LENGTH,
      },
    ],
  }),

  isPrivate: () => true,

  async run(interaction, context) {
    const { app, actor, t } = context;
    const { options } = interaction;
    const list = options.getString('list', true);
    const typed = { word: options.getString('word', true), meaning: options.getString('meaning') ?? '' };
    if (mayManage(interaction)) {
      const put = await putWord(app, actor, list, typed);
      return isRefusal(put) ? refuse(context, put) : note('limit' in put ? describeLimit(t, put) : wordPut(t, put));
    }
    const sent = await suggestWord(app, actor, list, typed);
    if (isRefusal(sent)) return refuse(context, sent);
    return note(t('feedback.suggested', { word: wordOf(sent), list: code(sent.category ?? list) }));
  },

  autocomplete: async ({ options }, context) => suggest(matching(await listNames(context), options.getFocused())),
};
