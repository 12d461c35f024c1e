// Turns the daily post on and off.
import { ApplicationCommandOptionType as Type, PermissionFlagsBits as Can } from 'discord.js';
import { isPostable, POSTABLE } from '../../src/discord/reach.js';
import { note, openForm, type Reply } from '../../src/discord/reply.js';
import { isResting } from '../../src/hosting/daily-post.js';
import { keepLanguage } from '../../src/play/place-language.js';
import { type DailyPost, nextPostAt, readTimeOfDay } from '../../src/rules/daily-post.js';
import {
  dailyPostForm,
  dailyPostPart,
  describeSchedule,
  MAX_TYPED_TIME,
  postRefused,
  type PostState,
} from '../../src/views/daily-post-settings.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { IDS } from '../../src/views/ids.js';
import { CHANNEL_INPUT } from '../../src/views/settings-panel.js';
import { changed } from '../../src/views/settings.js';
import { code } from '../../src/views/text.js';
import { type Context, control } from '../context.js';
import { postableHere, privateThreadWarning, whyCannotPost } from './posting.js';
import { type PickedChannel, type Section, settingsOf, type Subcommand } from './subcommand.js';

const USUAL_MINUTE = 9 * 60;

/** Null while the post is off. */
export async function postStateOf({ app, actor }: Context, timeZone: string): Promise<PostState | null> {
  const post = await app.store.dailyPosts.find(actor.placeId);
  if (!post?.isOn) return null;
  const nextAt = Math.max(actor.at, nextPostAt(post, actor.at, timeZone));
  const lostRole = (await app.roles.withoutLostRole(post)).roleId !== post.roleId;
  return { post, nextAt, isResting: await isResting(app, post, actor.at), lostRole };
}

async function store(context: Context, post: DailyPost): Promise<void> {
  const { app, actor } = context;
  await keepLanguage(app, actor, null);
  const { timeZone } = await settingsOf(context);
  await app.store.dailyPosts.choose(post, nextPostAt({ ...post, lastDay: null }, actor.at, timeZone));
}

async function stopPosts(context: Context): Promise<Reply> {
  const { app, actor, t } = context;
  const stored = await app.store.dailyPosts.find(actor.placeId);
  if (!stored?.isOn) return note(t('daily.settings.howToStart'));
  await store(context, { ...stored, isOn: false });
  return note(changed(t, t('daily.settings.stopped')));
}

/** Whatever is left out stays as it is. A `role` of null takes the ping away. */
interface Wish {
  readonly channel: PickedChannel | null | undefined;
  readonly time: string | null;
  readonly role?: { readonly id: string; readonly mentionable: boolean } | null;
}

async function schedulePosts(context: Context, { channel, time, role }: Wish): Promise<Reply> {
  if (time?.trim().toLowerCase() === 'off') return stopPosts(context);
  const { app, actor, t } = context;
  const { placeId, at: setAt } = actor;
  const stored = await app.store.dailyPosts.find(placeId);
  const channelId = channel?.id ?? stored?.channelId ?? actor.channelId;
  const minuteBefore = stored?.minute ?? USUAL_MINUTE;
  const minute = time ? readTimeOfDay(time) : minuteBefore;
  const refuse = (why: string) => note(postRefused(t, why, { channelId, minute: minute ?? minuteBefore }));
  if (channel && !isPostable(channel)) return note(t('daily.settings.badChannel'));
  if (minute === null) return refuse(t('daily.settings.badTime', { text: code(time ?? '') }));
  const why = whyCannotPost(context, channelId);
  if (why) return app.hasBot(placeId) ? refuse(why) : note(why);
  const facts = context.channelFacts(channelId);

  const roleId = (role === undefined ? stored?.roleId : role?.id) ?? null;
  const fresh = { isOn: true, setAt, obstacle: null, refusedDays: 0 };
  await store(context, { lastDay: null, sentAt: null, ...stored, ...fresh, placeId, channelId, minute, roleId });
  const settings = await settingsOf(context);
  const state = await postStateOf(context, settings.timeZone);
  const isMute = role && !role.mentionable && !facts?.botPermissions.has(Can.MentionEveryone);
  return note(
    changed(
      t,
      state && describeSchedule(t, state, settings),
      isMute && t('daily.settings.muteRole'),
      privateThreadWarning(context, channelId),
    ),
  );
}

export const dailyPost: Subcommand = {
  name: 'daily',
  define: (t) => ({
    description: t('commands.settings.daily.about'),
    options: [
      {
        type: Type.Channel,
        name: 'channel',
        description: t('commands.settings.daily.channel'),
        channel_types: [...POSTABLE],
      },
      { type: Type.String, name: 'time', description: t('commands.settings.daily.time'), max_length: MAX_TYPED_TIME },
      { type: Type.Role, name: 'role', description: t('commands.settings.daily.role') },
    ],
  }),

  run(options, context) {
    const [channel, time, role] = [options.getChannel('channel'), options.getString('time'), options.getRole('role')];
    if (!channel && !time && !role) return stopPosts(context);
    // The whole command sets the whole post, so leaving the role out of it takes the ping away.
    return schedulePosts(context, { channel, time, role: role ?? (channel && time ? null : undefined) });
  },
};

export const dailyPostSection: Section = {
  async show(context, settings) {
    const { app, actor, t } = context;
    const usual = { channelId: postableHere(context), minute: USUAL_MINUTE };
    const offered = (await app.store.dailyPosts.find(actor.placeId)) ?? usual;
    return dailyPostPart(t, await postStateOf(context, settings.timeZone), settings, offered);
  },
  controls: [
    control(IDS.dailyPost, (interaction, offered, context) => {
      if (!interaction.isModalSubmit()) return openForm(dailyPostForm(context.t, offered));
      const { fields } = interaction;
      const channel = fields.getSelectedChannels(CHANNEL_INPUT)?.first();
      return schedulePosts(context, { channel, time: fields.getTextInputValue(TEXT_INPUT) });
    }),
    control(IDS.dailyPostOff, (_interaction, _values, context) => stopPosts(context)),
  ],
};
