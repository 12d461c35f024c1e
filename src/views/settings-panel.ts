// A manager's panel: every setting in a line, and controls for those that a new server needs.
import {
  type APIChannelSelectComponent,
  type APILabelComponent,
  type APISelectMenuComponent,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord.js';
import { POSTABLE } from '../discord/reach.js';
import type { ActionRow, Choice, Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { MAX_CHANNELS, type Settings } from '../rules/place.js';
import { zoneName } from '../rules/time-zones.js';
import { categoryName } from '../words/categories.js';
import { IDS } from './ids.js';
import { type Button, button, COLOURS, inRows, lines, MAX_ROWS, present, row } from './parts.js';
import { code, plain, some } from './text.js';

/** As many buttons as fit across a phone. Rows are longer only if there would be too many of them. */
const ROW_LENGTH = 2;
const BLOCKED_WORDS_SHOWN = { inPanel: 5, alone: 50 };

/** What one section adds. A message has five rows: a select takes one, and the buttons share the rest. */
export interface PanelPart {
  readonly text: string | null;
  readonly select?: APISelectMenuComponent;
  readonly buttons?: readonly Button[];
}

function rowsOf(parts: readonly PanelPart[], ...more: Button[]): ActionRow[] {
  const selects = parts.flatMap(({ select }) => (select ? row(select) : []));
  const buttons = [...parts.flatMap((part) => part.buttons ?? []), ...more];
  return [
    ...selects,
    ...inRows(buttons, Math.max(ROW_LENGTH, Math.ceil(buttons.length / (MAX_ROWS - selects.length)))),
  ];
}

export const panelMessage = (t: Translate, parts: readonly PanelPart[]): Message => ({
  embeds: [
    { title: t('settings.title'), color: COLOURS.neutral, description: lines(...parts.map(({ text }) => text)) },
  ],
  components: rowsOf(parts),
});

/** An answer in place of the list. One that asks a question shows its own controls in place of the panel's. */
export function answerInPanel(t: Translate, answer: Message, parts: readonly PanelPart[]): Message {
  const back = button(t('settings.all'), IDS.allSettings({}));
  return { ...answer, components: answer.components ? [...answer.components, row(back)] : rowsOf(parts, back) };
}

const channelSelect = (
  customId: string,
  chosenIds: readonly string[],
  terms: Partial<APIChannelSelectComponent>,
): APIChannelSelectComponent => ({
  type: ComponentType.ChannelSelect,
  custom_id: customId,
  default_values: chosenIds.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
  ...terms,
});

export const CHANNEL_INPUT = 'channel';

/** A form's field for the channel in which the bot is to post. */
export const channelInput = (label: string, chosenId: string | null, description?: string): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  description,
  component: channelSelect(CHANNEL_INPUT, present([chosenId]), { channel_types: [...POSTABLE] }),
});

/** Until a language is `chosen`, none is marked, so that the `likely` one can be chosen too. */
export function languagePart(
  t: Translate,
  choices: readonly Choice[],
  chosen: string | null,
  likely: string,
): PanelPart {
  const options = choices.map(({ name, value }) => ({ label: name, value, default: value === chosen }));
  const placeholder = t('settings.pickLanguage');
  return {
    text: t('settings.language', { language: chosen ?? likely }),
    select: { type: ComponentType.StringSelect, custom_id: IDS.serverLanguage({}), placeholder, options },
  };
}

export const timeZonePart = (t: Translate, zone: string): PanelPart => ({
  text: t('settings.timeZone', { zone: code(zoneName(zone)) }),
  buttons: [button(t('settings.zone.button'), IDS.timeZone({}))],
});

export const channelsPart = (t: Translate, channelIds: readonly string[]): PanelPart => ({
  text: t('settings.channels', { channels: channelIds.map((id) => `<#${id}>`).join(' ') || t('settings.allChannels') }),
  select: channelSelect(IDS.gameChannels({}), channelIds, {
    placeholder: t('settings.pickChannels'),
    min_values: 0,
    max_values: MAX_CHANNELS,
  }),
});

interface GameFacts {
  /** Today's word was drawn before the daily list was chosen, and is not from it. */
  readonly dailyListWaits: boolean;
  /** Whether the bot can read a typed guess at all. */
  readonly readsChat: boolean;
}

export function gamePart(t: Translate, settings: Settings, { dailyListWaits, readsChat }: GameFacts): PanelPart {
  const { category, dailyList, typing } = settings;
  const text = lines(
    dailyList &&
      t(dailyListWaits ? 'settings.dailyListTomorrow' : 'settings.dailyList', {
        name: code(categoryName(t, dailyList)),
      }),
    t('settings.game', {
      strikes: t('units.strikes', { count: settings.strikes }),
      difficulty: t(`words.difficulty.${settings.difficulty ?? 'any'}`),
      category: category ? code(categoryName(t, category)) : t('settings.anyCategory'),
      turns: t(settings.turns ? 'settings.turnsOn' : 'settings.turnsOff'),
    }),
    t('settings.look', {
      mask: code(settings.mask),
      scene: t(settings.gentle ? 'settings.balloons' : 'settings.gallows'),
      medium: t(settings.pictures ? 'settings.asPictures' : 'settings.inText'),
    }),
    readsChat ? t(typing ? 'settings.typing.on' : 'settings.typing.off') : typing && t('settings.typing.unavailable'),
    t('settings.season', { season: settings.season }),
  );
  return { text };
}

function blockedWordsLine(t: Translate, words: readonly string[], most: number): string {
  const hidden = words.map((word) => `||${plain(word)}||`);
  return t('settings.blockedWords', { words: some(t, hidden, most).join(', ') || t('settings.noBlockedWords') });
}

export function moderationPart(t: Translate, { supplierRoleId, blockedWords }: Settings): PanelPart {
  const { inPanel } = BLOCKED_WORDS_SHOWN;
  return {
    text: lines(
      t('settings.suppliers', { who: supplierRoleId ? `<@&${supplierRoleId}>` : t('settings.everyone') }),
      blockedWordsLine(t, blockedWords, inPanel),
    ),
    buttons: present([blockedWords.length > inPanel && button(t('settings.seeBlocked'), IDS.blockedWords({}))]),
  };
}

export const blockedWordsMessage = (t: Translate, words: readonly string[]): Message => ({
  embeds: [{ color: COLOURS.neutral, description: blockedWordsLine(t, words, BLOCKED_WORDS_SHOWN.alone) }],
});
