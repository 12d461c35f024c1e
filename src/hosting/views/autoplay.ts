// What autoplay adds to boards, and what a manager sees of it.
import { type APILabelComponent, ButtonStyle, ComponentType } from 'discord.js';
import { customId, ifGiven, oneOf, orBlank, restAsText, snowflake } from '../../discord/custom-id.js';
import type { Choice, Form, Message } from '../../discord/reply.js';
import { languageName, type Translate } from '../../languages/catalogue.js';
import { LANGUAGES } from '../../languages/language.js';
import {
  type Autoplay,
  AUTOPLAY_MODES,
  type AutoplayChoice,
  isStuck,
  MAX_AUTOPLAY_CHANNELS,
} from '../../rules/autoplay.js';
import type { Frame } from '../../rules/deal.js';
import { categoryName } from '../../words/categories.js';
import { textInput } from '../../views/forms.js';
import { button, lines, present, row } from '../../views/parts.js';
import { channelInput, type PanelPart } from '../../views/settings-panel.js';
import { code, relativeTime } from '../../views/text.js';

/** `resume` is a moderator's button in the channel. The others are on a manager's screens. */
export const AUTOPLAY_IDS = {
  resume: customId('auto-resume', {}),
  screen: customId('auto', { channelId: ifGiven(snowflake) }),
  switch: customId('auto-switch', { channelId: snowflake, to: oneOf(['on', 'pause', 'off'] as const) }),
  form: customId('auto-form', {
    channelId: orBlank(snowflake),
    mode: oneOf(AUTOPLAY_MODES),
    language: orBlank(oneOf(LANGUAGES)),
    category: restAsText,
  }),
};

/** The value of a board's menu entry. It is on posted boards, so it never changes. */
export const PAUSE_ENTRY = 'pause';
export const INPUTS = { mode: 'mode', language: 'language' } as const;
const MAX_TYPED_CATEGORY = 50;

export const autoplayFrames = (t: Translate) => ({
  open: (): Frame => ({
    entry: { value: PAUSE_ENTRY, label: t('autoplay.pauseEntry'), description: t('autoplay.pauseAbout') },
  }),
  paused: (): Frame => ({
    sequel: t('autoplay.paused'),
    next: { label: t('autoplay.resume'), customId: AUTOPLAY_IDS.resume({}) },
  }),
  whenFree: (): Frame => ({ sequel: t('autoplay.whenFree') }),
  nextAt: (nextAt: number): Frame => ({ nextAt, sequel: t('autoplay.next', { when: relativeTime(nextAt) }) }),
  movedOn: (): Frame => ({ sequel: t('autoplay.movedOn') }),
});

/** For the moderator who has just paused it. */
export const pausedNote = (t: Translate): Message => ({
  content: t('autoplay.pausedNote'),
  components: [row(button(t('autoplay.resume'), AUTOPLAY_IDS.resume({}), ButtonStyle.Primary))],
});

const mentionOf = ({ channelId }: AutoplayChoice): string => `<#${channelId}>`;

const markOf = ({ isPaused, obstacle }: Autoplay): string => (isPaused ? ' ⏸️' : obstacle ? ' ⚠️' : '');

export const autoplayPart = (t: Translate, all: readonly Autoplay[]): PanelPart => ({
  text:
    all.length > 0
      ? t('autoplay.on', { channels: all.map((one) => mentionOf(one) + markOf(one)).join(' ') })
      : t('autoplay.off'),
  buttons: [button(t('autoplay.button'), AUTOPLAY_IDS.screen({ channelId: null }))],
});

function stateOf(t: Translate, autoplay: Autoplay): string | null {
  const { isPaused, obstacle } = autoplay;
  const channel = mentionOf(autoplay);
  if (isPaused) return `⏸️ ${t('autoplay.paused')}`;
  switch (obstacle) {
    case null:
      return null;
    case 'permissions':
    case 'automod':
      return `⚠️ ${t(`daily.obstacle.${obstacle}`, { channel })}`;
    case 'gone':
    case 'thread':
    case 'no-bot':
      return `⚠️ ${t('autoplay.obstacle.other', { channel })}`;
    default:
      return `⚠️ ${t(`autoplay.obstacle.${obstacle}`, { channel })}`;
  }
}

function summaryOf(t: Translate, autoplay: Autoplay): string {
  const { mode, category, language } = autoplay;
  const terms = [
    mentionOf(autoplay),
    t(`modes.${mode}.title`),
    category && code(categoryName(t, category)),
    language && languageName(language, t.language),
  ];
  return lines(present(terms).join(' · '), stateOf(t, autoplay));
}

/** What the form holds when it opens. */
type Offered = Parameters<typeof AUTOPLAY_IDS.form>[0];

export const formButton = (label: string, offered: Offered) =>
  button(label, AUTOPLAY_IDS.form({ ...offered, category: offered.category.slice(0, MAX_TYPED_CATEGORY) }));

/** Every channel, each with a button that has its number. `hereId` is the channel that the form would offer. */
export function autoplayScreen(t: Translate, all: readonly Autoplay[], hereId: string | null, news?: string): Message {
  const numbered = all.map((one, n) => `\`${n + 1}\` ${summaryOf(t, one)}`);
  const open = all.map(({ channelId }, n) =>
    button(t('autoplay.edit', { number: n + 1 }), AUTOPLAY_IDS.screen({ channelId })),
  );
  const channelId = all.some((one) => one.channelId === hereId) ? null : hereId;
  const add = formButton(t('autoplay.add'), { channelId, mode: 'together', language: null, category: '' });
  return {
    content: lines(news ?? t('autoplay.about'), ...numbered),
    components: present([open.length > 0 && row(...open), all.length < MAX_AUTOPLAY_CHANNELS && row(add)]),
  };
}

export function channelScreen(t: Translate, autoplay: Autoplay, news?: string): Message {
  const { channelId, category, isPaused } = autoplay;
  const turn = (label: string, to: 'on' | 'pause' | 'off') => button(label, AUTOPLAY_IDS.switch({ channelId, to }));
  return {
    content: lines(news, summaryOf(t, autoplay)),
    components: [
      row(
        formButton(t('autoplay.change'), { ...autoplay, category: category ?? '' }),
        isPaused || isStuck(autoplay) ? turn(t('autoplay.resume'), 'on') : turn(t('autoplay.pause'), 'pause'),
        turn(t('autoplay.turnOff'), 'off'),
      ),
    ],
  };
}

function pick(label: string, id: string, choices: readonly Choice[], chosen: string | null): APILabelComponent {
  const options = choices.map(({ name, value }) => ({ label: name, value, default: value === chosen }));
  const component = { type: ComponentType.StringSelect, custom_id: id, options, required: false } as const;
  return { type: ComponentType.Label, label, component: { ...component, min_values: 0 } };
}

export const modeChoices = (t: Translate): Choice[] =>
  AUTOPLAY_MODES.map((value) => ({ name: t(`modes.${value}.choice`), value }));

export function autoplayForm(t: Translate, offered: Offered, languages: readonly Choice[]): Form {
  const where = channelInput(t('autoplay.form.where'), offered.channelId);
  const topic = textInput(t('autoplay.form.topic'), t('autoplay.form.topicHow'), {
    required: false,
    max_length: MAX_TYPED_CATEGORY,
    value: offered.category || undefined,
  });
  const mode = pick(t('autoplay.form.mode'), INPUTS.mode, modeChoices(t), offered.mode);
  const language = pick(t('autoplay.form.language'), INPUTS.language, languages, offered.language);
  return {
    custom_id: AUTOPLAY_IDS.form(offered),
    title: t('autoplay.button'),
    components: [where, topic, mode, language],
  };
}
