// What a manager is asked before a change, and told after it.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Settings } from '../rules/place.js';
import { categoryName } from '../words/categories.js';
import { IDS } from './ids.js';
import { button, lines, present, row } from './parts.js';
import { code, plain } from './text.js';

export const managersOnly = (t: Translate): Message => ({
  content: t('settings.managersOnly'),
  components: [row(button(t('settings.pickGame'), IDS.more({}), ButtonStyle.Primary))],
});

/** The answer to a change: what is different now, and what follows from it. */
export function changed(t: Translate, ...sentences: Parameters<typeof lines>): string {
  const text = lines(...sentences);
  return text ? `✅ ${text}` : t('settings.nothingGiven');
}

const ifSet = <Value>(value: Value | undefined, describe: (value: Value) => string): string | null =>
  value === undefined ? null : describe(value);

/** A sentence for each setting that the change names. A time zone and a blocked word are told of by their callers. */
export const describeChanges = (t: Translate, change: Partial<Settings>): string[] =>
  present([
    change.language && t('settings.changed.language', { language: change.language }),
    ifSet(change.strikes, (count) => t('settings.changed.strikes', { strikes: t('units.strikes', { count }) })),
    ifSet(change.difficulty, (level) =>
      t('settings.changed.difficulty', { difficulty: t(`words.difficulty.${level ?? 'any'}`) }),
    ),
    ifSet(change.category, (name) =>
      name ? t('settings.changed.category', { name: code(categoryName(t, name)) }) : t('settings.changed.anyCategory'),
    ),
    ifSet(change.turns, (on) => t(on ? 'settings.changed.turnsOn' : 'settings.changed.turnsOff')),
    ifSet(change.typing, (on) => t(on ? 'settings.changed.typingOn' : 'settings.changed.typingOff')),
    ifSet(change.dailyList, (name) =>
      name ? t('settings.changed.dailyList', { name: code(categoryName(t, name)) }) : t('settings.changed.usualWords'),
    ),
    ifSet(change.mask, (mask) => t('settings.changed.mask', { mask: code(mask) })),
    ifSet(change.gentle, (on) => t(on ? 'settings.changed.balloons' : 'settings.changed.gallows')),
    ifSet(change.pictures, (on) => t(on ? 'settings.changed.pictures' : 'settings.changed.text')),
    ifSet(change.supplierRoleId, (id) =>
      id ? t('settings.changed.suppliers', { role: `<@&${id}>` }) : t('settings.changed.anySupplier'),
    ),
    ifSet(change.channelIds, (ids) =>
      ids.length > 0
        ? t('settings.changed.channels', { channels: ids.map((id) => `<#${id}>`) })
        : t('settings.changed.allChannels'),
    ),
  ]);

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
  {
    word,
    dailyWord,
    cancelled,
    unreached,
  }: { word: string; dailyWord: boolean; cancelled: number; unreached: readonly string[] },
): string =>
  changed(
    t,
    t('settings.changed.blocked', { word: `||${plain(word)}||` }),
    dailyWord && t('settings.block.dailyWord'),
    cancelled > 0 && t('settings.block.cancelled', { count: cancelled }),
    unreached.length > 0 && t('settings.block.unreached', { links: unreached.slice(0, 3) }),
    t('settings.block.remains'),
  );
