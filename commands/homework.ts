import {
  ApplicationCommandOptionType as Type,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits as Can,
} from 'discord.js';
import { type Message, note, suggest } from '../src/discord/reply.js';
import { MAX_TYPED_DATE } from '../src/languages/dates.js';
import { dueTimesOf } from '../src/learning/homework/due.js';
import { sourceMeant, unitLabels } from '../src/learning/homework/words.js';
import { whichDate } from '../src/learning/views/homework-setting.js';
import { MAX_HOMEWORK_WORDS } from '../src/rules/homework.js';
import { MAX_LIST_WORDS } from '../src/rules/place.js';
import { isRefusal } from '../src/rules/refusal.js';
import { lines } from '../src/views/parts.js';
import { type Command, refuse } from './context.js';
import { assign, homeworkControls, mayTeach } from './controls/homework.js';
import { languageGiven, languageOption, listNames, matching } from './options.js';

const MAX_TYPED_SOURCE = 100;

// It is for managers or moderators. Discord cannot offer a command for one permission or another, so everyone sees it.
export const homework: Command = {
  name: 'homework',
  define: (t) => ({
    description: t('commands.homework.about'),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: [
      {
        type: Type.String,
        name: 'list',
        description: t('commands.homework.list'),
        required: true,
        autocomplete: true,
        max_length: MAX_TYPED_SOURCE,
      },
      {
        type: Type.String,
        name: 'due',
        description: t('commands.homework.due'),
        required: true,
        max_length: MAX_TYPED_DATE,
      },
      { type: Type.Role, name: 'role', description: t('commands.homework.role') },
      languageOption(t, t('commands.homework.language')),
      {
        type: Type.Integer,
        name: 'from',
        description: t('commands.homework.from'),
        min_value: 1,
        max_value: MAX_LIST_WORDS,
      },
      {
        type: Type.Integer,
        name: 'count',
        description: t('commands.homework.count'),
        min_value: 1,
        max_value: MAX_HOMEWORK_WORDS,
      },
    ],
  }),

  async run(interaction, context) {
    const { app, actor, t } = context;
    const { options, memberPermissions } = interaction;
    if (!mayTeach(interaction, context)) return refuse(context, { refused: 'for-teachers' });
    const role = options.getRole('role');
    // The @everyone role has the server's id.
    const isGuarded = role && (!role.mentionable || role.id === actor.placeId);
    // The bot must not lend anyone a ping that they could not send themselves.
    if (isGuarded && !memberPermissions?.has(Can.MentionEveryone)) return note(t('homework.set.notYourRole'));
    const source = await sourceMeant(app, actor, options.getString('list', true));
    if (!source) return refuse(context, { refused: 'no-such-source' });
    const dues = await dueTimesOf(app, actor, options.getString('due', true));
    if (isRefusal(dues)) return refuse(context, dues);

    const [from, count] = [options.getInteger('from'), options.getInteger('count')];
    const request = { source, language: languageGiven(options), from, count, roleId: role?.id ?? null };
    const isMute = isGuarded && !interaction.appPermissions.has(Can.MentionEveryone);
    const warning = isMute ? t('daily.settings.muteRole') : undefined;
    // A tap on an answer does not tell whether the role can be pinged, so a question shows the warning itself.
    const ask = (question: Message) => note({ ...question, content: lines(warning, question.content) });
    if (dues.isInDoubt) return ask(whichDate(t, request, dues));
    return assign(context, { ...request, dueAt: dues.times[0], id: interaction.id }, ask, warning);
  },

  async autocomplete({ options }, context) {
    const units = unitLabels(context.t);
    const sources = [...(await listNames(context)), ...units.keys()];
    return suggest(matching(sources, options.getFocused(), (source) => units.get(source) ?? source));
  },

  controls: homeworkControls,
};
