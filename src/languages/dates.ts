// Reads a date as people type it. Every word must be understood, and every fair reading is given.
import { readFileSync } from 'node:fs';
import { ENGLISH, languageFile, perLanguage } from './language.js';

export const MAX_TYPED_DATE = 60;

export interface TypedDate {
  /** Such as 2027-01-15. */
  readonly day: string;
  /** From midnight, if a time was typed. */
  readonly minute: number | null;
}

/** A language's dates.json: the words that `Intl` does not know. Monday and January are 1. */
type Extras = Record<'filler' | 'next' | 'at' | 'oclock' | 'noon', string[]> &
  Record<'numbers' | 'weekdays' | 'months' | 'daysAhead', Record<string, string[]>>;

/** What some words say. `number` is a day of the month, or else counts units that are `unit` days long. */
type Parts = Partial<
  Record<'year' | 'month' | 'number' | 'weekday' | 'ahead' | 'unit' | 'next' | 'in' | 'plural', number>
>;

const DAY_MS = 86_400_000;
/** The longest wait for a date to come round, which is February 29's. */
const SEARCHED_DAYS = 8 * 366;
const NUMERIC_DATE = /(?<!\d)(\d{1,4})([./-])(\d{1,2})(?:\2(\d{4}|\d{1,2}))?(?!\d)/;

const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('’', "'");
const wordsOf = (text: string): string[] => plain(text).match(/\p{L}+|\d+|[^\s.,'()°-]/gu) ?? [];
const range = (length: number, first = 0): number[] => Array.from({ length }, (_, index) => first + index);
const dateOf = (day: number): Date => new Date(day * DAY_MS);
const weekdayOf = (day: number): number => dateOf(day).getUTCDay() || 7;
const inWeekOf = (day: number, weekday: number): number => day - weekdayOf(day) + weekday;
const fullYear = (digits: string): number => Number(digits) + (digits.length <= 2 ? 2000 : 0);

const vocabularyOf = perLanguage((code) => {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- our own file, which the tests read
  const extras = JSON.parse(readFileSync(languageFile(code, 'dates.json'), 'utf8')) as Extras;
  const meanings = new Map<string, Parts[]>();
  const learn = (phrases: readonly string[], parts: Parts): void => {
    for (const phrase of phrases.map((text) => wordsOf(text).join(' '))) {
      const known = meanings.get(phrase) ?? [];
      if (!known.some((other) => JSON.stringify(other) === JSON.stringify(parts)))
        meanings.set(phrase, [...known, parts]);
    }
  };
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(code, { ...options, timeZone: 'UTC' });
  for (const [field, count] of [
    ['weekday', 7],
    ['month', 12],
  ] as const) {
    // Beside a day, a month's name may take another ending.
    const formats = [{ [field]: 'long' }, { [field]: 'short' }, { [field]: 'long', day: 'numeric' } as const].map(
      format,
    );
    for (const value of range(count, 1)) {
      // 2024 began on a Monday.
      const date = field === 'month' ? Date.UTC(2024, value - 1) : Date.UTC(2024, 0, value);
      const names = formats.flatMap((form) => form.formatToParts(date)).filter(({ type }) => type === field);
      const cutShort = names.flatMap((name) => range(name.value.length, 3).map((end) => name.value.slice(0, end)));
      learn([...cutShort, ...(extras[`${field}s`][value] ?? [])], { [field]: value });
    }
  }
  const relative = new Intl.RelativeTimeFormat(code, { numeric: 'auto' });
  for (const ahead of range(3)) learn([relative.format(ahead, 'day'), ...(extras.daysAhead[ahead] ?? [])], { ahead });
  const counted = new Intl.RelativeTimeFormat(code);
  for (const [name, unit] of [
    ['day', 1],
    ['week', 7],
  ] as const) {
    for (const count of [1, 2, 5]) {
      const [before = '', after = ''] = counted.format(count, name).split(String(count));
      learn([before], { in: 1 });
      learn([after], count === 1 ? { unit } : { unit, plural: 1 });
    }
  }
  learn([relative.format(1, 'week')], { next: 1, unit: 7 });
  learn(extras.next, { next: 1 });
  learn(extras.filler, {});
  for (const [number, names] of Object.entries(extras.numbers)) learn(names, { number: Number(number) });

  const anyOf = (words: string[]): string => words.map(plain).join('|');
  const time = new RegExp(
    `(?<=^|[\\s,])(?:(?<noon>${anyOf(extras.noon)})|(?<at>(?:${anyOf(extras.at)})\\s+)?(?<hour>\\d{1,2})` +
      `(?:(?<mark>[:h.])(?<minute>\\d\\d))?\\s*(?:(?<half>[ap])\\.?m|(?<oclock>${anyOf(extras.oclock)}))?)\\.?(?=$|[\\s,])`,
    'g',
  );
  const monthFirst = format({}).formatToParts(0)[0]?.type === 'month';
  return { meanings, time, monthFirst, hour12: format({ hour: 'numeric' }).resolvedOptions().hour12 };
});

/** Each way to take a time out of the text, with the text that is left. */
function takeTime(text: string, code: string): { rest: string; minute: number | null }[] {
  const { time, hour12 } = vocabularyOf(code);
  const timed = [...text.matchAll(time)].flatMap((match) => {
    const { noon, at, hour: digits = '12', mark, minute = '0', half, oclock } = match.groups ?? {};
    const hour = Number(digits);
    const isTime = Boolean(noon ?? at ?? half ?? oclock) || mark === ':' || mark === 'h';
    if (!isTime || hour > (half ? 12 : 23) || Number(minute) > 59) return [];
    let hours = [hour];
    if (half) hours = [(hour % 12) + (half === 'p' ? 12 : 0)];
    // Even where clocks count to 24, "at 3" is seldom at night.
    else if (!digits.startsWith('0') && hour < (hour12 ? 12 : 7))
      hours = hour < 7 ? [hour + 12, hour] : [hour, hour + 12];
    const rest = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`;
    return hours.map((value) => ({ rest, minute: value * 60 + Number(minute) }));
  });
  return timed.length > 0 ? timed : [{ rest: text, minute: null }];
}

/** Each way to take a date in figures out of the text. Where the month comes first, many still put the day first. */
function takeFigures(text: string, languages: readonly string[]): { rest: string; parts: Parts }[] {
  const match = NUMERIC_DATE.exec(text);
  if (!match) return [{ rest: text, parts: {} }];
  const [figures, first = '', , second, third] = match;
  const rest = text.replace(figures, ' ');
  const [a, b] = [Number(first), Number(second)];
  if (first.length > 2) return [{ rest, parts: { year: a, month: b, number: Number(third) } }];
  const year = third === undefined ? {} : { year: fullYear(third) };
  const dayFirst = { rest, parts: { ...year, number: a, month: b } };
  const monthFirst = { rest, parts: { ...year, number: b, month: a } };
  return languages.flatMap((code) => (vocabularyOf(code).monthFirst ? [monthFirst, dayFirst] : [dayFirst]));
}

/** Each way to understand all the words, in which nothing is said twice. */
function understand(words: readonly string[], code: string, said: Parts): Parts[] {
  if (words.length === 0) return [said];
  return range(words.length, 1).flatMap((length) => {
    const phrase = words.slice(0, length).join(' ');
    let meanings = vocabularyOf(code).meanings.get(phrase) ?? [];
    if (/^\d{4}$/.test(phrase) || (/^\d\d$/.test(phrase) && said.month && said.number))
      meanings = [{ year: fullYear(phrase) }];
    else if (/^\d{1,3}$/.test(phrase)) meanings = [{ number: Number(phrase) }];
    return meanings
      .filter((parts) => Object.keys(parts).every((key) => !(key in said)))
      .filter((parts) => !(parts.number && said.unit)) // "día 15" is not 15 days.
      .filter((parts) => !(parts.weekday && said.number && !said.month && !said.unit)) // "15 mar" is not a Tuesday.
      .flatMap((parts) => understand(words.slice(length), code, { ...said, ...parts }));
  });
}

/** The days that the parts can mean, counted from 1970 like `today`. */
function daysMeant(parts: Parts, today: number): number[] {
  const { year, month, number, weekday, ahead, unit, next, plural } = parts;
  const saysOnly = (...keys: (keyof Parts)[]): boolean =>
    Object.keys(parts).every((key) => key === 'weekday' || keys.some((allowed) => allowed === key));
  const withWeekday = (day: number): number[] => (weekday ? [day, inWeekOf(day, weekday)] : [day]);

  if (ahead !== undefined) return saysOnly('ahead') ? withWeekday(today + ahead) : [];
  if (unit) {
    const count = number ?? (!plural && (next ?? parts.in) ? 1 : 0);
    if (!count || !(saysOnly('unit', 'plural', 'in', 'number') || saysOnly('unit', 'next'))) return [];
    const day = today + count * unit;
    return weekday && unit === 7 ? [inWeekOf(day, weekday)] : withWeekday(day);
  }
  if (number !== undefined) {
    if (!saysOnly('number', 'month', 'year', 'next') || (year !== undefined && (month === undefined || year < 1970)))
      return [];
    const days = year === undefined ? range(SEARCHED_DAYS, today) : range(366, Date.UTC(year, 0) / DAY_MS);
    const day = days.find((candidate) => {
      const date = dateOf(candidate);
      return date.getUTCDate() === number && (month === undefined || date.getUTCMonth() + 1 === month);
    });
    return day === undefined ? [] : withWeekday(day);
  }
  if (!weekday || !saysOnly('next')) return [];
  const coming = today + ((weekday - weekdayOf(today) + 7) % 7);
  if (coming === today) return next ? [today + 7] : [today, today + 7];
  return next ? [coming, inWeekOf(today + 7, weekday)] : [coming];
}

/** Every date that the text can fairly mean, the likeliest first. None if it is no date. */
export function readDates(text: string, context: { today: string; languages: readonly string[] }): TypedDate[] {
  if (text.length > MAX_TYPED_DATE) return [];
  const today = Date.parse(context.today) / DAY_MS;
  const readIn = (code: string): TypedDate[] =>
    takeTime(plain(text), code).flatMap(({ rest: untimed, minute }) =>
      takeFigures(untimed, context.languages)
        .flatMap(({ rest, parts }) => understand(wordsOf(rest), code, parts))
        .flatMap((parts) => daysMeant(parts, today))
        .map((day) => ({ day: dateOf(day).toISOString().slice(0, 10), minute })),
    );
  const dates = [...new Set([...context.languages, ENGLISH])].flatMap(readIn);
  return [...new Map(dates.map((date) => [`${date.day} ${date.minute}`, date])).values()];
}
