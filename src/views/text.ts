// People's text stays text: whatever a member typed or named goes through `plain` or `code` on its way out.
import type { Translate } from '../languages/catalogue.js';

const INVISIBLE_BREAK = '\u200b';

const segmenter = new Intl.Segmenter();

/** Characters as people see them. */
export const charactersOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Cuts between characters, to at most `limit` of the units that Discord's limits count. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let kept = '';
  for (const character of charactersOf(text.slice(0, limit + 1))) {
    if (kept.length + character.length >= limit) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Line breaks could start a heading or a quote, and direction marks could flip the text around them. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Arabic or Hebrew would draw the numbers beside it into its own direction, or turn the whole line around. */
const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** Running text that cannot format, link or mention. */
export function plain(text: string, limit = 100): string {
  return isolated(clip(oneLine(text), limit))
    .replace(/[\\*_~|`<>[\]#]|^[-+]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.')
    .replace(/@|:(?=\/\/)|\.(?=\p{L}{2,}\/)/gu, `$&${INVISIBLE_BREAK}`);
}

/** A code span. Nothing can be escaped inside one, so backticks become a lookalike. It never reads as a command. */
export function code(text: string, limit = 100): string {
  const inside = isolated(clip(oneLine(text), limit))
    .replaceAll('`', 'ˋ')
    .replace(/^\/(?=[a-z])/, `/${INVISIBLE_BREAK}`);
  return `\`${inside || ' '}\``;
}

/** For lines of our own making only. */
export const codeBlock = (lines: readonly string[]): string => ['```', ...lines, '```'].join('\n');

export const decimalMark = (language: string): string => ((0.5).toLocaleString(language).includes(',') ? ',' : '.');

export const whole = (t: Translate, amount: number): string => t('units.number', { amount });

/** A member's stored name. Without one, Discord shows whatever it knows of the id. */
export function nameOf(userId: string, names: ReadonlyMap<string, string>, limit = 32): string {
  const name = plain(names.get(userId) ?? '', limit);
  return name || `<@${userId}>`;
}

/** Counts down by itself on each reader's screen: "in 20 seconds". */
export const relativeTime = (time: number): string => `<t:${Math.ceil(time / 1000)}:R>`;

export const percent = (t: Translate, share: number): string => t('units.percent', { amount: Math.round(share * 100) });

/** A share as a bar of text. Anything above nothing shows. */
export const bar = (share: number, length: number): string =>
  '▰'.repeat(Math.max(Number(share > 0), Math.floor(share * length))).padEnd(length, '▱');

/** The first few items, and how many of the total were left out. */
export function some(t: Translate, items: readonly string[], most: number, total = items.length): string[] {
  return total > most ? [...items.slice(0, most), t('units.more', { amount: total - most })] : [...items];
}
