// Adds, changes and removes weekly events.
import { ApplicationCommandOptionType as Type, PermissionFlagsBits as Can } from 'discord.js';
import { isPostable, POSTABLE } from '../../src/discord/reach.js';
import { note, openForm, type Reply } from '../../src/discord/reply.js';
import { planEvent, removeEvent } from '../../src/hosting/event-plans.js';
import {
  DAY_INPUT,
  EVENT_IDS,
  eventForm,
  eventNote,
  eventRefused,
  eventScreen,
  eventsPart,
  eventsScreen,
  type EventState,
  KIND_INPUT,
  type Offered,
  weekdayName,
} from '../../src/hosting/views/event-settings.js';
import { keepLanguage, placeLanguage } from '../../src/play/place-language.js';
import { categoriesOf } from '../../src/play/pools.js';
import { readTimeOfDay } from '../../src/rules/daily-post.js';
import {
  asEventKind,
  EVENT_KINDS,
  MAX_EVENTS,
  nextOccurrence,
  WEEKDAYS,
  type WeeklyEvent,
} from '../../src/rules/weekly-event.js';
import { ANY } from '../../src/rules/word.js';
import { MAX_TYPED_TIME } from '../../src/views/daily-post-settings.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { lines, present } from '../../src/views/parts.js';
import { CHANNEL_INPUT } from '../../src/views/settings-panel.js';
import { code } from '../../src/views/text.js';
import { chosenIn, type Context, control, refuse } from '../context.js';
import { categoryGiven, suggestCategories } from '../options.js';
import { postableHere, privateThreadWarning, whyCannotPost } from './posting.js';
import { type PickedChannel, type Section, settingsOf, type Subcommand } from './subcommand.js';

/** Friday at 20:00. */
const USUAL = { eventId: null, weekday: 4, minute: 20 * 60, kind: 'match' } as const;

const weekdayOf = (name: string | undefined): number =>
  Math.max(
    0,
    WEEKDAYS.findIndex((day) => day === name),
  );

const categoriesHere = async ({ app, actor }: Context): Promise<string[]> =>
  categoriesOf(app, actor.placeId, await placeLanguage(app, actor));

const isKnown = async (context: Context, category: string | null): Promise<boolean> =>
  !category || category === ANY || (await categoriesHere(context)).includes(category);

const lostRolesOf = ({ app, actor }: Context, events: readonly WeeklyEvent[]): Promise<string[]> =>
  app.roles.goneAmong(actor.placeId, present(events.map(({ roleId }) => roleId)));

async function stateOf(context: Context, event: WeeklyEvent, lostRoleIds: readonly string[]): Promise<EventState> {
  const { at } = nextOccurrence(event, context.actor.at, (await settingsOf(context)).timeZone);
  const lostRole = lostRoleIds.some((id) => id === event.roleId);
  return { event, nextAt: at, lostCategory: !(await isKnown(context, event.category)), lostRole };
}

const eventsHere = ({ app, actor }: Context): Promise<WeeklyEvent[]> => app.store.events.of(actor.placeId);

async function statesOf(context: Context): Promise<EventState[]> {
  const events = await eventsHere(context);
  const lostRoleIds = await lostRolesOf(context, events);
  return Promise.all(events.map((event) => stateOf(context, event, lostRoleIds)));
}

async function showEvent(context: Context, event: WeeklyEvent, remarks?: string): Promise<Reply> {
  const state = await stateOf(context, event, await lostRolesOf(context, [event]));
  return note(eventScreen(context.t, state, (await settingsOf(context)).timeZone, remarks));
}

/** An id comes from a control, so it is looked up among this server's own. */
async function withEvent(
  context: Context,
  id: string | null,
  act: (event: WeeklyEvent) => Promise<Reply>,
): Promise<Reply> {
  const event = (await eventsHere(context)).find((one) => one.id === id);
  return event ? act(event) : note(eventNote(context.t, context.t('events.settings.none')));
}

interface Wish extends Omit<Offered, 'minute' | 'channelId'> {
  readonly time: string;
  readonly channel: PickedChannel | null | undefined;
  readonly category: string | null;
  readonly roleId: string | null;
  readonly isMentionable?: boolean;
}

async function schedule(context: Context, { time, channel, isMentionable = true, ...wish }: Wish): Promise<Reply> {
  const { app, actor, t } = context;
  const [channelId, minute] = [channel?.id ?? actor.channelId, readTimeOfDay(time)];
  const facts = context.channelFacts(channelId);
  const tryAgain = (why: string) => note(eventRefused(t, why, { ...wish, channelId, minute: minute ?? USUAL.minute }));
  const where = channel ?? facts;
  if (where && !isPostable(where)) return note(t('daily.settings.badChannel'));
  if (minute === null) return tryAgain(t('daily.settings.badTime', { text: code(time) }));
  const why = whyCannotPost(context, channelId);
  if (why) return app.hasBot(actor.placeId) ? tryAgain(why) : note(why);

  await keepLanguage(app, actor, null);
  const event = await planEvent(app, actor.placeId, wish.eventId, { ...wish, channelId, minute });
  if (!event) return note(eventNote(t, t('events.settings.full', { most: MAX_EVENTS })));
  const remarks = lines(
    !isMentionable && !facts?.botPermissions.has(Can.MentionEveryone) && t('daily.settings.muteRole'),
    privateThreadWarning(context, channelId),
  );
  return showEvent(context, event, lines(t('events.settings.saved'), remarks));
}

async function remove(context: Context, events: readonly WeeklyEvent[]): Promise<Reply> {
  const { app, t } = context;
  for (const event of events) await removeEvent(app, event);
  return note(eventNote(t, events.length > 0 ? t('events.settings.removed') : t('events.settings.none')));
}

export const weeklyEvent: Subcommand = {
  name: 'event',
  define: (t) => ({
    description: t('events.command.about'),
    options: [
      {
        type: Type.String,
        name: 'day',
        description: t('events.command.day'),
        required: true,
        choices: WEEKDAYS.map((value, n) => ({ name: weekdayName(t, n), value })),
      },
      {
        type: Type.String,
        name: 'time',
        description: t('events.command.time'),
        required: true,
        max_length: MAX_TYPED_TIME,
      },
      {
        type: Type.Channel,
        name: 'channel',
        description: t('daily.settings.form.where'),
        channel_types: [...POSTABLE],
      },
      {
        type: Type.String,
        name: 'kind',
        description: t('events.command.kind'),
        choices: EVENT_KINDS.map((value) => ({ name: t(`events.title.${value}`), value })),
      },
      { type: Type.String, name: 'category', description: t('events.command.category'), autocomplete: true },
      { type: Type.Role, name: 'role', description: t('events.command.role') },
    ],
  }),

  suggestions: (options, context) => suggestCategories(options, options.getFocused(), context),

  async run(options, context) {
    const [weekday, time] = [weekdayOf(options.getString('day', true)), options.getString('time', true)];
    const [channel, role] = [options.getChannel('channel'), options.getRole('role')];
    if (time.trim().toLowerCase() === 'off') {
      const isMeant = (one: WeeklyEvent) => one.weekday === weekday && (!channel || one.channelId === channel.id);
      return remove(context, (await eventsHere(context)).filter(isMeant));
    }
    const category = await categoryGiven(options, context);
    if (!(await isKnown(context, category))) {
      const filter = { category, difficulty: null };
      return refuse(context, { refused: 'no-words', filter, categories: await categoriesHere(context) });
    }
    const kind = asEventKind(options.getString('kind')) ?? USUAL.kind;
    const ping = { roleId: role?.id ?? null, isMentionable: role?.mentionable };
    return schedule(context, { eventId: null, weekday, time, channel, kind, category, ...ping });
  },
};

export const eventsSection: Section = {
  show: async (context) => eventsPart(context.t, await statesOf(context)),
  controls: [
    control(EVENT_IDS.list, async (_interaction, _values, context) => {
      const { t } = context;
      const usual = { ...USUAL, channelId: postableHere(context) };
      return note(eventsScreen(t, await statesOf(context), (await settingsOf(context)).timeZone, usual));
    }),

    control(EVENT_IDS.pick, (interaction, _values, context) =>
      withEvent(context, chosenIn(interaction), (event) => showEvent(context, event)),
    ),

    control(EVENT_IDS.form, (interaction, offered, context) => {
      if (!interaction.isModalSubmit()) return openForm(eventForm(context.t, offered));
      const { fields } = interaction;
      const typed = {
        eventId: offered.eventId,
        weekday: weekdayOf(fields.getStringSelectValues(DAY_INPUT)[0]),
        time: fields.getTextInputValue(TEXT_INPUT),
        channel: fields.getSelectedChannels(CHANNEL_INPUT)?.first(),
        kind: asEventKind(fields.getStringSelectValues(KIND_INPUT)[0]) ?? offered.kind,
      };
      if (!offered.eventId) return schedule(context, { ...typed, category: null, roleId: null });
      return withEvent(context, offered.eventId, ({ category, roleId }) =>
        schedule(context, { ...typed, category, roleId }),
      );
    }),

    control(EVENT_IDS.resume, (_interaction, { eventId }, context) =>
      withEvent(context, eventId, async (event) =>
        showEvent(context, (await planEvent(context.app, event.placeId, event.id, event)) ?? event),
      ),
    ),

    control(EVENT_IDS.remove, (_interaction, { eventId }, context) =>
      withEvent(context, eventId, (event) => remove(context, [event])),
    ),
  ],
};
