// The champion's announcements, and what a manager sees and sets.
import { type APILabelComponent, ButtonStyle, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { Form, Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import type { Champion, RoleFault, Winner } from '../../rules/champion.js';
import { IDS } from '../../views/ids.js';
import { button, COLOURS, lines, present, row } from '../../views/parts.js';
import { playRow } from '../../views/scores.js';
import { channelInput, type PanelPart } from '../../views/settings-panel.js';
import { relativeTime } from '../../views/text.js';

export const ROLE_INPUT = 'role';

/** What the form holds when it opens. */
export interface Offered {
  readonly roleId: string | null;
  readonly channelId: string | null;
}

export interface ChampionState {
  readonly champion: Champion | null;
  readonly reigning: readonly Winner[];
  readonly nextAt: number;
  /** The invite that asks for Manage Roles. */
  readonly inviteUrl: string;
}

const mentionsOf = (winners: readonly Winner[]): string[] => winners.map(({ userId }) => `<@${userId}>`);

const scoreOf = (t: Translate, winners: readonly Winner[]) => ({
  names: mentionsOf(winners),
  points: t('units.points', { count: winners[0]?.points ?? 0 }),
});

const news = (t: Translate, winners: readonly Winner[], content: string): Message => ({
  content,
  pings: { users: winners.map(({ userId }) => userId) },
  components: [playRow(t)],
});

/** `roleId` is null if they could not be given the role. */
export function weekNews(t: Translate, week: string, winners: readonly Winner[], roleId: string | null): Message {
  const values = { ...scoreOf(t, winners), day: t('units.date', { day: week }) };
  const text = lines(
    t(winners.length > 1 ? 'champion.news.weekShared' : 'champion.news.week', values),
    roleId ? t('champion.news.role', { role: `<@&${roleId}>` }) : t('champion.news.next'),
  );
  return news(t, winners, text);
}

export const seasonWon = (t: Translate, season: number, winners: readonly Winner[]): string =>
  t(winners.length > 1 ? 'champion.news.seasonShared' : 'champion.news.season', { ...scoreOf(t, winners), season });

export const seasonNews = (t: Translate, season: number, winners: readonly Winner[]): Message =>
  news(t, winners, lines(seasonWon(t, season, winners), t('champion.news.nextSeason', { season: season + 1 })));

export const describeFault = (t: Translate, fault: RoleFault, roleId: string | null, inviteUrl: string): string =>
  t(`champion.fault.${fault}`, { role: `<@&${roleId ?? ''}>`, url: `<${inviteUrl}>` });

function warnings(t: Translate, { champion, inviteUrl }: ChampionState): string {
  if (!champion) return '';
  const { roleFault, roleId, obstacle, channelId } = champion;
  return lines(
    roleFault && `⚠️ ${describeFault(t, roleFault, roleId, inviteUrl)}`,
    obstacle && `⚠️ ${t('champion.unannounced', { channel: `<#${channelId}>` })}`,
  );
}

const choiceOf = ({ roleId, channelId }: Offered) => ({
  role: `<@&${roleId ?? ''}>`,
  channel: `<#${channelId ?? ''}>`,
});

export function championPart(t: Translate, state: ChampionState): PanelPart {
  const { champion } = state;
  return {
    text: lines(champion?.roleId ? t('champion.on', choiceOf(champion)) : t('champion.off'), warnings(t, state)),
    buttons: [button(t('champion.button'), IDS.champion({}))],
  };
}

export const describeChoice = (t: Translate, choice: Offered, nextAt: number): string =>
  lines(t('champion.chosen', choiceOf(choice)), t('champion.next', { when: relativeTime(nextAt) }));

export function championScreen(t: Translate, state: ChampionState, offered: Offered): Message {
  const { champion, reigning, nextAt } = state;
  const isOn = Boolean(champion?.roleId);
  const status = lines(
    isOn ? describeChoice(t, offered, nextAt) : t('champion.pitch'),
    reigning.length > 0 && t('champion.reigning', { names: mentionsOf(reigning) }),
    warnings(t, state),
  );
  const setUp = button(t(isOn ? 'champion.change' : 'champion.turnOn'), IDS.championForm(offered), ButtonStyle.Primary);
  const off = isOn && button(t('champion.turnOff'), IDS.championOff({}));
  const retry = !isOn && champion?.roleFault === 'not-taken' && button(t('settings.tryAgain'), IDS.championRetry({}));
  const description = `${status}\n\n${t('champion.rules')}`;
  return {
    embeds: [{ title: t('champion.button'), color: COLOURS.neutral, description }],
    components: [row(...present([setUp, off, retry]))],
  };
}

export const championRefused = (t: Translate, why: string, offered: Offered): Message => ({
  content: why,
  components: [row(button(t('settings.tryAgain'), IDS.championForm(offered)))],
});

export function championForm(t: Translate, offered: Offered): Form {
  const role: APILabelComponent = {
    type: ComponentType.Label,
    label: t('champion.form.role'),
    description: t('champion.form.advice'),
    component: {
      type: ComponentType.RoleSelect,
      custom_id: ROLE_INPUT,
      default_values: present([offered.roleId]).map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
    },
  };
  const channel = channelInput(t('champion.form.channel'), offered.channelId);
  return { custom_id: IDS.championForm(offered), title: t('champion.button'), components: [role, channel] };
}
