import { ButtonStyle } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Message } from '../discord/reply.js';
import { MAX_BLOCKED_WORDS, MAX_CHANNELS, type Settings } from '../rules/settings.js';
import { button, COLOURS, lines, row } from './parts.js';
import { code, plural, some, whole } from './text.js';

export function settingsMessage(settings: Settings, content?: string): Message {
  const { category, supplierRoleId, channelIds, blockedWords } = settings;
  const usual = [
    plural(settings.strikes, 'strike'),
    `${settings.difficulty ?? 'any'} difficulty`,
    category ? code(category) : 'any category',
  ];
  const look = [
    `mask ${code(settings.mask)}`,
    settings.gentle ? 'balloons' : 'gallows',
    settings.pictures ? 'as pictures' : 'in text',
  ];
  const hidden = blockedWords.map((word) => `||${word}||`);
  const description = lines(
    `**Game:** ${usual.join(', ')}, turns ${settings.turns ? 'on' : 'off'}`,
    `**Look:** ${look.join(', ')}`,
    `**Time zone:** ${code(settings.timeZone)}`,
    `**Season:** ${settings.season}`,
    `**Words and phrases from:** ${supplierRoleId ? `<@&${supplierRoleId}>` : 'everyone'}`,
    `**Channels:** ${channelIds.map((id) => `<#${id}>`).join(' ') || 'all'}`,
    `**Blocked words:** ${some(hidden, 50).join(', ') || 'none'}`,
  );
  return { content, embeds: [{ title: 'Settings', color: COLOURS.neutral, description }] };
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
