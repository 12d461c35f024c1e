import { ButtonStyle } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Message } from '../discord/reply.js';
import { MAX_BLOCKED_WORDS, MAX_CHANNELS, type Settings } from '../rules/settings.js';
import { button, COLOURS, field, figure, row } from './parts.js';
import { code, some, whole } from './text.js';

const onOff = (on: boolean): string => (on ? 'on' : 'off');

export function settingsMessage(settings: Settings, content?: string): Message {
  const { category, supplierRoleId, channelIds, blockedWords } = settings;
  const fields = [
    figure('Strikes', settings.strikes),
    figure('Difficulty', settings.difficulty ?? 'any'),
    figure('Category', category ? code(category) : 'any'),
    figure('Take turns', onOff(settings.turns)),
    figure('Time zone', code(settings.timeZone)),
    figure('Season', settings.season),
    figure('Mask', code(settings.mask)),
    figure('Gentle picture', onOff(settings.gentle)),
    figure('Pictures', onOff(settings.pictures)),
    field('Who may supply words and phrases', supplierRoleId ? `<@&${supplierRoleId}>` : 'everyone'),
    field('Channels for games', channelIds.map((id) => `<#${id}>`).join(' ') || 'all'),
    field(
      'Blocked words',
      some(
        blockedWords.map((word) => `||${word}||`),
        35,
      ).join(', ') || 'none',
    ),
  ];
  return { content, embeds: [{ title: 'Settings', color: COLOURS.neutral, fields }] };
}

export const confirmSeason = (current: number): Message => ({
  content: `Start season ${current + 1}? Its leaderboard begins empty. Season ${current} stays, under \`/leaderboard season:${current}\`.`,
  components: [row(button(`Start season ${current + 1}`, customId('season', current + 1), ButtonStyle.Primary))],
});

export const SETTINGS_NOTES = {
  saved: 'Saved.',
  managersOnly: 'Only those with the Manage Server permission can use `/settings`, and only in their server.',
  tooManyChannels: `Games can be limited to at most ${MAX_CHANNELS} channels. Take one off the list first.`,
  tooManyBlocked: `At most ${whole(MAX_BLOCKED_WORDS)} words can be blocked. Unblock one first.`,
  unknownZone: (text: string) =>
    `${code(text)} is not a time zone. Choose one of the suggestions, such as \`Europe/Paris\`.`,
  notAWord: (text: string, problem: string) => `${code(text)} ${problem}.`,
  notBlocked: (word: string) => `${code(word)} is not blocked.`,
  seasonBegun: (season: number) => `Season ${season} has begun.`,
} as const;
