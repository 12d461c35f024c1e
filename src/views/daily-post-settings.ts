// What a manager sees of the daily post, and the form that sets it.
import type { Form, Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { type DailyPost, isGivenUp, MOST_IDLE_DAYS, MOST_REFUSED_DAYS, writeTimeOfDay } from '../rules/daily-post.js';
import type { Settings } from '../rules/place.js';
import { zoneName } from '../rules/time-zones.js';
import { roleMention } from './daily-post.js';
import { textInput } from './forms.js';
import { IDS } from './ids.js';
import { button, lines, row } from './parts.js';
import { channelInput, type PanelPart } from './settings-panel.js';
import { code, relativeTime } from './text.js';

export const MAX_TYPED_TIME = 20;

/** Of a post that is on. */
export interface PostState {
  readonly post: DailyPost;
  readonly nextAt: number;
  readonly isResting: boolean;
  readonly lostRole: boolean;
}

/** What the form holds when it opens. */
interface Offered {
  readonly channelId: string | null;
  readonly minute: number;
}

const scheduleOf = ({ channelId, minute }: DailyPost) => ({ channel: `<#${channelId}>`, time: writeTimeOfDay(minute) });

export function describeNextPost(t: Translate, { post, nextAt, isResting }: PostState): string {
  if (isGivenUp(post)) return t('daily.settings.givenUp', { days: MOST_REFUSED_DAYS });
  if (isResting) return t('daily.settings.resting', { days: MOST_IDLE_DAYS });
  return t('daily.settings.next', { when: relativeTime(nextAt) });
}

/** A warning, if the post goes to a channel that is not among those with games. */
export function strandedPost(t: Translate, post: DailyPost | null, channelIds: readonly string[]): string | undefined {
  const isStranded = post?.isOn && channelIds.length > 0 && !channelIds.includes(post.channelId);
  return isStranded ? `⚠️ ${t('daily.settings.stranded', scheduleOf(post))}` : undefined;
}

/** For the manager who has just set it. */
export function describeSchedule(t: Translate, state: PostState, { timeZone, channelIds }: Settings): string {
  const { post, lostRole } = state;
  const role = !lostRole && roleMention(post);
  return lines(
    t('daily.settings.started', { ...scheduleOf(post), zone: code(zoneName(timeZone)) }),
    role && t('daily.settings.pings', { role }),
    lostRole && `⚠️ ${t('daily.settings.lostRole')}`,
    describeNextPost(t, state),
    strandedPost(t, post, channelIds),
  );
}

export function dailyPostPart(t: Translate, state: PostState | null, settings: Settings, offered: Offered): PanelPart {
  const setUp = button(t('daily.settings.button'), IDS.dailyPost(offered));
  if (!state) return { text: t('daily.settings.off'), buttons: [setUp] };
  const { post, lostRole } = state;
  const [schedule, role] = [scheduleOf(post), !lostRole && roleMention(post)];
  const text = lines(
    role ? t('daily.settings.onWithRole', { ...schedule, role }) : t('daily.settings.on', schedule),
    lostRole && `⚠️ ${t('daily.settings.lostRole')}`,
    post.obstacle && `⚠️ ${t(`daily.obstacle.${post.obstacle}`, schedule)}`,
    describeNextPost(t, state),
    strandedPost(t, post, settings.channelIds),
  );
  return { text, buttons: [setUp, button(t('daily.settings.turnOff'), IDS.dailyPostOff({}))] };
}

/** Its button opens the form with whatever was right already filled in. */
export const postRefused = (t: Translate, why: string, offered: Offered): Message => ({
  content: why,
  components: [row(button(t('settings.tryAgain'), IDS.dailyPost(offered)))],
});

export function dailyPostForm(t: Translate, offered: Offered): Form {
  const where = channelInput(t('daily.settings.form.where'), offered.channelId, t('daily.settings.form.what'));
  const when = textInput(t('daily.settings.form.when'), t('daily.settings.form.how'), {
    max_length: MAX_TYPED_TIME,
    value: writeTimeOfDay(offered.minute),
  });
  return { custom_id: IDS.dailyPost(offered), title: t('daily.settings.button'), components: [where, when] };
}
