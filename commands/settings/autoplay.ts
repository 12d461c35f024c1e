// Turns autoplay on and off in a channel.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { isPostable, POSTABLE } from '../../src/discord/reach.js';
import { note, openForm, type Reply } from '../../src/discord/reply.js';
import { drawFor, startAutoplay, stopAutoplay } from '../../src/hosting/autoplay.js';
import { channelGate } from '../../src/play/moderation.js';
import { keepLanguage } from '../../src/play/place-language.js';
import { asAutoplayMode, type AutoplayChoice, MAX_AUTOPLAY_CHANNELS } from '../../src/rules/autoplay.js';
import { isRefusal } from '../../src/rules/refusal.js';
import {
  AUTOPLAY_IDS,
  autoplayForm,
  autoplayPart,
  autoplayScreen,
  channelScreen,
  formButton,
  modeChoices,
} from '../../src/hosting/views/autoplay.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { explain, remarksText } from '../../src/views/notes.js';
import { lines, row } from '../../src/views/parts.js';
import { CHANNEL_INPUT } from '../../src/views/settings-panel.js';
import { type Context, control } from '../context.js';
import {
  categoryGiven,
  type Given,
  languageChoices,
  languageGiven,
  languageOption,
  suggestCategories,
} from '../options.js';
import { postableHere, privateThreadWarning, whyCannotPost } from './posting.js';
import { type PickedChannel, type Section, type Subcommand } from './subcommand.js';

const OFF = 'off';

/** A channel that the client has not cached arrives as Discord sent it. */
type Picked = PickedChannel & { readonly parentId?: string | null; readonly parent_id?: string | null };

/** The screen of one channel, or of them all if that one has no autoplay. */
async function screenOf(context: Context, channelId: string | null, news?: string): Promise<Reply> {
  const { app, actor, t } = context;
  const all = await app.store.autoplays.ofPlace(actor.placeId);
  const one = all.find((autoplay) => autoplay.channelId === channelId);
  return note(one ? channelScreen(t, one, news) : autoplayScreen(t, all, postableHere(context), news));
}

async function turnOn(context: Context, choice: AutoplayChoice): Promise<Reply> {
  const { app, actor, t } = context;
  const { channelId, category } = choice;
  const channel = `<#${channelId}>`;
  const again = formButton(t('settings.tryAgain'), { ...choice, category: category ?? '' });
  const refuse = (content: string) => note({ content, components: [row(again)] });
  const why = whyCannotPost(context, channelId);
  if (why) return refuse(why);
  if (await channelGate(app, choice)) return refuse(t('autoplay.obstacle.elsewhere', { channel }));
  const drawn = await drawFor(app, choice, actor.bringsLanguage);
  if (isRefusal(drawn)) return refuse(explain(t, drawn));

  await keepLanguage(app, actor, null);
  if (!(await startAutoplay(app, choice, actor.at)))
    return screenOf(context, null, t('autoplay.tooMany', { most: MAX_AUTOPLAY_CHANNELS }));
  const warning = privateThreadWarning(context, channelId);
  return screenOf(context, channelId, lines(`✅ ${t('autoplay.started')}`, remarksText(t, drawn.remarks), warning));
}

async function choose(context: Context, channel: Picked, given: Given): Promise<Reply> {
  if (!isPostable(channel)) return note(context.t('daily.settings.badChannel'));
  return turnOn(context, {
    placeId: context.actor.placeId,
    channelId: channel.id,
    parentId: channel.parentId ?? channel.parent_id ?? null,
    mode: asAutoplayMode(given.getString('mode')),
    category: await categoryGiven(given, context),
    language: languageGiven(given),
  });
}

async function switchTo(context: Context, channelId: string, to: 'on' | 'pause' | 'off'): Promise<Reply> {
  const { app, actor, t } = context;
  const autoplay = await app.store.autoplays.find(channelId);
  if (autoplay?.placeId !== actor.placeId) return screenOf(context, null, t('autoplay.notHere'));
  if (to === 'on') return turnOn(context, autoplay);
  await stopAutoplay(app, autoplay, to, actor.at);
  const news = to === 'off' ? t('autoplay.stopped', { channel: `<#${channelId}>` }) : t('autoplay.pausedNote');
  return screenOf(context, channelId, `✅ ${news}`);
}

export const autoplay: Subcommand = {
  name: 'autoplay',
  define: (t) => ({
    description: t('autoplay.command.about'),
    options: [
      {
        type: Type.Channel,
        name: 'channel',
        description: t('autoplay.form.where'),
        channel_types: [...POSTABLE],
        required: true,
      },
      { type: Type.String, name: 'category', description: t('autoplay.form.topic'), autocomplete: true },
      languageOption(t, t('autoplay.form.language')),
      {
        type: Type.String,
        name: 'mode',
        description: t('autoplay.form.mode'),
        choices: [...modeChoices(t), { name: t('autoplay.command.off'), value: OFF }],
      },
    ],
  }),
  run(options, context) {
    const channel = options.getChannel('channel', true);
    return options.getString('mode') === OFF ? switchTo(context, channel.id, 'off') : choose(context, channel, options);
  },
  suggestions: (options, context) => suggestCategories(options, options.getFocused(), context),
};

export const autoplaySection: Section = {
  show: async ({ app, actor, t }) => autoplayPart(t, await app.store.autoplays.ofPlace(actor.placeId)),
  controls: [
    control(AUTOPLAY_IDS.screen, (_interaction, { channelId }, context) => screenOf(context, channelId)),
    control(AUTOPLAY_IDS.switch, (_interaction, { channelId, to }, context) => switchTo(context, channelId, to)),
    control(AUTOPLAY_IDS.form, (interaction, offered, context) => {
      const { t } = context;
      if (!interaction.isModalSubmit()) return openForm(autoplayForm(t, offered, languageChoices(t)));
      const { fields } = interaction;
      const channel = fields.getSelectedChannels(CHANNEL_INPUT)?.first();
      const getString = (name: string): string | null =>
        name === 'category' ? fields.getTextInputValue(TEXT_INPUT) : (fields.getStringSelectValues(name)[0] ?? null);
      return channel ? choose(context, channel, { getString }) : note(t('daily.settings.badChannel'));
    }),
  ],
};
