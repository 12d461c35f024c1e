import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Settings } from '../rules/place.js';
import { zoneName } from '../rules/time-zones.js';
import { categoryName } from '../words/categories.js';
import { describePost, type PostState } from './daily-post.js';
import { IDS } from './ids.js';
import { button, COLOURS, lines, row } from './parts.js';
import { code, plain, some } from './text.js';

interface Shown extends Settings {
  readonly language: string;
  readonly dailyPost: PostState | null;
  /** Today's word was drawn before the daily list was chosen, and is not from it. */
  readonly dailyListWaits: boolean;
  /** Whether the bot can read a typed guess at all. */
  readonly readsChat: boolean;
}

export function settingsMessage(t: Translate, settings: Shown, content?: string): Message {
  const { category, supplierRoleId, channelIds, blockedWords } = settings;
  const hidden = blockedWords.map((word) => `||${word}||`);
  const description = lines(
    t('settings.language', { language: settings.language }),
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
    (settings.readsChat || settings.typing) &&
      t(
        settings.readsChat
          ? settings.typing
            ? 'settings.typing.on'
            : 'settings.typing.off'
          : 'settings.typing.unavailable',
      ),
    describePost(t, settings.dailyPost),
    settings.dailyList &&
      t(settings.dailyListWaits ? 'settings.dailyListTomorrow' : 'settings.dailyList', {
        name: code(categoryName(t, settings.dailyList)),
      }),
    t('settings.timeZone', { zone: code(zoneName(settings.timeZone)) }),
    t('settings.season', { season: settings.season }),
    t('settings.suppliers', { who: supplierRoleId ? `<@&${supplierRoleId}>` : t('settings.everyone') }),
    t('settings.channels', { channels: channelIds.map((id) => `<#${id}>`).join(' ') || t('settings.allChannels') }),
    t('settings.blockedWords', { words: some(t, hidden, 50).join(', ') || t('settings.noBlockedWords') }),
  );
  return { content, embeds: [{ title: t('settings.title'), color: COLOURS.neutral, description }] };
}

export function confirmSeason(t: Translate, current: number): Message {
  const next = current + 1;
  const start = button(t('settings.newSeason.start', { next }), IDS.season({ next }), ButtonStyle.Primary);
  return { content: t('settings.newSeason.question', { current, next }), components: [row(start)] };
}

export function confirmUnrank(t: Translate, userId: string, name: string): Message {
  const confirm = button(t('settings.unrank.confirm'), IDS.unrank({ userId }), ButtonStyle.Danger);
  return {
    content: t('settings.unrank.question', { name: plain(name, 32) }),
    components: [row(confirm, button(t('settings.unrank.keep'), IDS.spare({})))],
  };
}

/** What blocking a word did to the games that were running, and what it left. */
export const wordBlocked = (
  t: Translate,
  { dailyWord, cancelled, unreached }: { dailyWord: boolean; cancelled: number; unreached: readonly string[] },
): string =>
  lines(
    t('settings.saved'),
    dailyWord && t('settings.block.dailyWord'),
    cancelled > 0 && t('settings.block.cancelled', { count: cancelled }),
    unreached.length > 0 && t('settings.block.unreached', { links: unreached.slice(0, 3) }),
    t('settings.block.remains'),
  );
