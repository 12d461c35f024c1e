// What a manager sees of the weekly events, and the form that sets one.
import { type APILabelComponent, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { customId, oneOf, orBlank, snowflake, text, whole } from '../../discord/custom-id.js';
import type { Form, Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { DAY_MS } from '../../rules/calendar.js';
import { writeTimeOfDay } from '../../rules/daily-post.js';
import { zoneName } from '../../rules/time-zones.js';
import {
  EVENT_KINDS,
  isPaused,
  MAX_EVENTS,
  MOST_EMPTY_WEEKS,
  NOTICE_AHEAD_MS,
  WEEKDAYS,
  type WeeklyEvent,
} from '../../rules/weekly-event.js';
import { MAX_TYPED_TIME } from '../../views/daily-post-settings.js';
import { roleMention } from '../../views/daily-post.js';
import { textInput } from '../../views/forms.js';
import { button, COLOURS, lines, present, row } from '../../views/parts.js';
import { channelInput, type PanelPart } from '../../views/settings-panel.js';
import { code, relativeTime } from '../../views/text.js';
import { categoryName } from '../../words/categories.js';

export const DAY_INPUT = 'day';
export const KIND_INPUT = 'kind';

export const EVENT_IDS = {
  list: customId('events', {}),
  pick: customId('event-pick', {}),
  // A form cannot wait for the store, so its button holds what it opens with. Without an id, it adds an event.
  form: customId('event-form', {
    eventId: orBlank(text),
    weekday: whole(0, WEEKDAYS.length - 1),
    minute: whole(0, 24 * 60 - 1),
    kind: oneOf(EVENT_KINDS),
    channelId: orBlank(snowflake),
  }),
  resume: customId('event-resume', { eventId: text }),
  remove: customId('event-remove', { eventId: text }),
};

export type Offered = Parameters<typeof EVENT_IDS.form>[0];

export interface EventState {
  readonly event: WeeklyEvent;
  readonly nextAt: number;
  /** Its category no longer exists. */
  readonly lostCategory: boolean;
  /** Nor does its role. */
  readonly lostRole: boolean;
}

const A_MONDAY = Date.parse('2024-01-01');

export const weekdayName = ({ language }: Translate, weekday: number): string =>
  new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' }).format(A_MONDAY + weekday * DAY_MS);

const headline = (t: Translate, { kind, weekday, minute }: WeeklyEvent): string =>
  `${t(`events.title.${kind}`)} · ${weekdayName(t, weekday)} ${writeTimeOfDay(minute)}`;

const needsAttention = ({ event, lostCategory, lostRole }: EventState): boolean =>
  lostCategory || lostRole || event.obstacle !== null;

/** Nobody can come to an event that Discord refused, so that pause has another reason. */
const isDeserted = (event: WeeklyEvent): boolean => isPaused(event) && event.obstacle === null;

function outlook(t: Translate, { event, nextAt }: EventState): string {
  if (isDeserted(event)) return t('events.settings.paused', { weeks: MOST_EMPTY_WEEKS });
  if (isPaused(event)) return t('events.settings.pausedByTrouble');
  const isWaiting = event.waitedAt !== null && event.waitedAt >= nextAt;
  return isWaiting ? t('events.settings.waiting') : t('events.settings.next', { when: relativeTime(nextAt) });
}

function describeEvent(t: Translate, state: EventState): string {
  const { event, lostCategory, lostRole } = state;
  const { category, obstacle } = event;
  const channel = `<#${event.channelId}>`;
  return lines(
    `**${headline(t, event)}**`,
    present([channel, category && code(categoryName(t, category)), !lostRole && roleMention(event)]).join(' · '),
    outlook(t, state),
    obstacle && `⚠️ ${t(obstacle === 'gone' ? 'events.settings.gone' : 'events.settings.refused', { channel })}`,
    lostCategory && `⚠️ ${t('events.settings.lostCategory')}`,
    lostRole && `⚠️ ${t('events.settings.lostRole')}`,
  );
}

export function eventsPart(t: Translate, states: readonly EventState[]): PanelPart {
  const paused = states.filter(({ event }) => isDeserted(event)).length;
  const summary = present([
    states.length > 0 ? t('events.settings.on', { events: states.length }) : t('events.settings.off'),
    paused > 0 && t('events.settings.somePaused', { events: paused }),
    states.some(needsAttention) && t('events.settings.trouble'),
  ]);
  return { text: summary.join(' · '), buttons: [button(t('events.settings.button'), EVENT_IDS.list({}))] };
}

const howItRuns = (t: Translate, timeZone: string): string =>
  t('events.settings.about', { zone: code(zoneName(timeZone)), minutes: NOTICE_AHEAD_MS / 60_000 });

export function eventsScreen(t: Translate, states: readonly EventState[], timeZone: string, usual: Offered): Message {
  const options = states.map(({ event }, n) => ({ label: `${n + 1}. ${headline(t, event)}`, value: event.id }));
  const pick = { custom_id: EVENT_IDS.pick({}), placeholder: t('events.settings.pick'), options };
  const description = [howItRuns(t, timeZone), ...states.map((state) => describeEvent(t, state))].join('\n\n');
  return {
    embeds: [{ title: t('events.settings.button'), color: COLOURS.neutral, description }],
    components: present([
      states.length > 0 && row({ type: ComponentType.StringSelect, ...pick }),
      states.length < MAX_EVENTS && row(button(t('events.settings.add'), EVENT_IDS.form(usual), ButtonStyle.Primary)),
    ]),
  };
}

/** One event with its controls. `remarks` follow it. */
export function eventScreen(t: Translate, state: EventState, timeZone: string, remarks?: string): Message {
  const { event } = state;
  const eventId = event.id;
  const buttons = present([
    isPaused(event) && button(t('events.settings.resume'), EVENT_IDS.resume({ eventId }), ButtonStyle.Primary),
    button(t('events.settings.change'), EVENT_IDS.form({ ...event, eventId })),
    button(t('events.settings.remove'), EVENT_IDS.remove({ eventId }), ButtonStyle.Danger),
  ]);
  return {
    content: lines(describeEvent(t, state), howItRuns(t, timeZone), remarks),
    components: [row(...buttons), listRow(t)],
  };
}

const listRow = (t: Translate) => row(button(t('events.settings.all'), EVENT_IDS.list({})));

/** A sentence, with the way to the list. */
export const eventNote = (t: Translate, content: string): Message => ({ content, components: [listRow(t)] });

/** Its button opens the form with whatever was right already filled in. */
export const eventRefused = (t: Translate, why: string, offered: Offered): Message => ({
  content: why,
  components: [row(button(t('settings.tryAgain'), EVENT_IDS.form(offered)))],
});

const choice = (label: string, custom_id: string, options: APISelectMenuOption[]): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  component: { type: ComponentType.StringSelect, custom_id, options },
});

export function eventForm(t: Translate, offered: Offered): Form {
  const days = WEEKDAYS.map((value, n) => ({ label: weekdayName(t, n), value, default: n === offered.weekday }));
  const kinds = EVENT_KINDS.map((value) => ({
    label: t(`events.title.${value}`),
    value,
    default: value === offered.kind,
  }));
  const time = { max_length: MAX_TYPED_TIME, value: writeTimeOfDay(offered.minute) };
  return {
    custom_id: EVENT_IDS.form(offered),
    title: t('events.settings.button'),
    components: [
      choice(t('events.command.day'), DAY_INPUT, days),
      textInput(t('daily.settings.form.when'), t('daily.settings.form.how'), time),
      channelInput(t('daily.settings.form.where'), offered.channelId),
      choice(t('events.command.kind'), KIND_INPUT, kinds),
    ],
  };
}
