// Reads a date as people type it. Every word must be understood, and every fair reading is given.
import { readFileSync } from 'node:fs';
import { DAY_MS } from '../rules/calendar.js';
import { ENGLISH, languageFile, perLanguage } from './language.js';

export const MAX_TYPED_DATE = 60;

export interface TypedDate {
  /** Such as 2027-01-15. */
  readonly day: string;
  /** From midnight. Null for the end of the day. */
  readonly minute: number | null;
}

/** The hours that each part of a day can hold. Without an hour, it is due at the part's `end`. */
const DAY_PARTS = [
  { name: 'morning', first: 1, last: 11, end: 12 },
  { name: 'afternoon', first: 12, last: 21, end: 18 },
  { name: 'evening', first: 16, last: 24, end: 24 },
] as const;
type DayPart = (typeof DAY_PARTS)[number];

/** A language's dates.json: the words that `Intl` does not know. Monday and January are 1. */
type Extras = Record<'filler' | 'next' | 'in' | 'end' | 'at' | 'oclock' | 'noon' | DayPart['name'], string[]> &
  Record<'numbers' | 'weekdays' | 'months' | 'daysAhead', Record<string, string[]>>;

/** What some words say. `number` is a day of the month, or else counts units that are `unit` days long. */
type Parts = Partial<
  Record<'year' | 'month' | 'number' | 'weekday' | 'ahead' | 'unit' | 'next' | 'in' | 'end' | 'plural', number>
>;

const UNITS = { day: 1, week: 7, month: 30 } as const;
const END_OF_DAY = 24 * 60;
const [FRIDAY, SUNDAY] = [5, 7];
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
/** `month` counts from 0, and may run past December. */
const lastOfMonth = (year: number, month: number): number => Date.UTC(year, month + 1, 0) / DAY_MS;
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
  for (const name of ['day', 'week', 'month'] as const) {
    const unit = UNITS[name];
    for (const count of [1, 2, 5]) {
      const [before = '', after = ''] = counted.format(count, name).split(String(count));
      learn([before], { in: 1 });
      learn([after], count === 1 ? { unit } : { unit, plural: 1 });
    }
  }
  learn([relative.format(1, 'week')], { next: 1, unit: UNITS.week });
  for (const word of ['next', 'in', 'end'] as const) learn(extras[word], { [word]: 1 });
  learn(extras.filler, {});
  for (const [number, names] of Object.entries(extras.numbers)) learn(names, { number: Number(number) });

  const anyOf = (words: string[]): string => words.map(plain).join('|');
  const time = new RegExp(
    `(?<=^|[\\s,])(?:(?<noon>${anyOf(extras.noon)})|(?<at>(?:${anyOf(extras.at)})\\s+)?(?<hour>\\d{1,2})` +
      `(?:(?<mark>[:h.])(?<minute>\\d\\d))?\\s*(?:(?<half>[ap])\\.?m|(?<oclock>${anyOf(extras.oclock)}))?)\\.?(?=$|[\\s,])`,
    'g',
  );
  // These need not begin a word, since German joins them to the weekday.
  const dayParts = DAY_PARTS.map((part) => ({
    ...part,
    words: new RegExp(`(?:${anyOf(extras[part.name])})(?!\\p{L})`, 'u'),
  }));
  const monthFirst = format({}).formatToParts(0)[0]?.type === 'month';
  return { meanings, time, dayParts, monthFirst, hour12: format({ hour: 'numeric' }).resolvedOptions().hour12 };
});

/** Each way to take a time out of the text, in minutes from midnight, with the text that is left. */
function takeTime(text: string, code: string): { rest: string; minute: number | null }[] {
  const { time, dayParts, hour12 } = vocabularyOf(code);
  const part = dayParts.find(({ words }) => words.test(text));
  const withoutPart = (rest: string): string => (part ? rest.replace(part.words, ' ') : rest);
  const matches = [...text.matchAll(time)].filter(({ groups: { noon, at, half, oclock, mark } = {} }) =>
    Boolean(noon ?? at ?? half ?? oclock ?? (mark === ':' || mark === 'h')),
  );
  if (matches.length === 0) return [{ rest: withoutPart(text), minute: part ? part.end * 60 : null }];
  return matches.flatMap((match) => {
    const { hour: digits = '12', minute = '0', half } = match.groups ?? {};
    const hour = Number(digits);
    if (hour > (half ? 12 : 23) || Number(minute) > 59) return [];
    let hours = [hour];
    if (half) hours = [(hour % 12) + (half === 'p' ? 12 : 0)];
    else if (part) hours = [hour, hour + 12].filter((one) => one >= part.first && one <= part.last);
    // Even where clocks count to 24, "at 3" is seldom at night.
    else if (!digits.startsWith('0') && hour < (hour12 ? 12 : 7))
      hours = hour < 7 ? [hour + 12, hour] : [hour, hour + 12];
    const rest = withoutPart(`${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`);
    // "Friday 12am" is said of both ends of the day.
    const minutes = hours.map((one) => one * 60 + Number(minute)).flatMap((one) => (one === 0 ? [END_OF_DAY, 0] : one));
    return minutes.filter((one) => one <= END_OF_DAY).map((one) => ({ rest, minute: one }));
  });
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

/** The same day of a later month, or that month's last. */
function monthsAfter(day: number, count: number): number {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count];
  return Math.min(Date.UTC(year, month, date.getUTCDate()) / DAY_MS, lastOfMonth(year, month));
}

/** A week ends on Friday for some, and on Sunday for others. */
function endsMeant({ unit, month, next = 0 }: Parts, today: number): number[] {
  const [year, now] = [dateOf(today).getUTCFullYear(), dateOf(today).getUTCMonth()];
  if (month) return unit || next ? [] : [lastOfMonth(month > now ? year : year + 1, month - 1)];
  if (unit === UNITS.month) return [lastOfMonth(year, now + next)];
  return unit === UNITS.week ? [FRIDAY, SUNDAY].map((weekday) => inWeekOf(today + next * unit, weekday)) : [];
}

/** The days that the parts can mean, counted from 1970 like `today`. */
function daysMeant(parts: Parts, today: number): number[] {
  const { year, month, number, weekday, ahead, unit, next, end, plural } = parts;
  const saysOnly = (...keys: (keyof Parts)[]): boolean =>
    Object.keys(parts).every((key) => key === 'weekday' || keys.some((allowed) => allowed === key));
  /** If the weekday is not that day's, either could be the slip. */
  const withWeekday = (day: number): number[] => {
    const named = weekday ? inWeekOf(day, weekday) : day;
    return [day, weekday && named < today && day >= today ? named + 7 : named];
  };

  if (end) return !weekday && saysOnly('end', 'unit', 'plural', 'next', 'month') ? endsMeant(parts, today) : [];
  // The word for tomorrow may also be the one for morning, as in "Freitag Morgen".
  if (ahead !== undefined)
    return saysOnly('ahead') && (!weekday || weekday === weekdayOf(today + ahead)) ? [today + ahead] : [];
  if (unit) {
    const count = number ?? (!plural && ((next && unit === UNITS.week) || parts.in) ? 1 : 0);
    if (!count || !(saysOnly('unit', 'plural', 'in', 'number') || saysOnly('unit', 'next'))) return [];
    const day = unit === UNITS.month ? monthsAfter(today, count) : today + count * unit;
    return weekday && unit === UNITS.week ? [inWeekOf(day, weekday)] : withWeekday(day);
  }
  if (number !== undefined) {
    if (!(month ? saysOnly('number', 'month', 'year', 'next', 'in') : saysOnly('number', 'next'))) return [];
    if (year !== undefined && year < 1970) return [];
    const days = year === undefined ? range(SEARCHED_DAYS, today) : range(366, Date.UTC(year, 0) / DAY_MS);
    const day = days.find((candidate) => {
      const date = dateOf(candidate);
      return date.getUTCDate() === number && (month === undefined || date.getUTCMonth() + 1 === month);
    });
    return day === undefined ? [] : withWeekday(day);
  }
  if (!weekday || !saysOnly('next', 'in')) return [];
  const coming = today + ((weekday - weekdayOf(today) + 7) % 7);
  if (coming === today) return next ? [today + 7] : [today, today + 7];
  return next ? [coming, inWeekOf(today + 7, weekday)] : [coming];
}

/** The days that a time can mean by itself. */
function daysOfTime(minute: number | null, today: number): number[] {
  if (minute === null) return [];
  return minute === END_OF_DAY ? [today] : [today, today + 1];
}

/** Every date that the text can fairly mean, the likeliest first. None if it is no date. */
export function readDates(text: string, context: { today: string; languages: readonly string[] }): TypedDate[] {
  if (text.length > MAX_TYPED_DATE) return [];
  const today = Date.parse(context.today) / DAY_MS;
  const readIn = (code: string): TypedDate[] =>
    takeTime(plain(text), code).flatMap(({ rest: untimed, minute }) =>
      takeFigures(untimed, context.languages)
        .flatMap(({ rest, parts }) => understand(wordsOf(rest), code, parts))
        .flatMap((parts) => (Object.keys(parts).length > 0 ? daysMeant(parts, today) : daysOfTime(minute, today)))
        .map((day) => ({ day: dateOf(day).toISOString().slice(0, 10), minute: minute === END_OF_DAY ? null : minute })),
    );
  const dates = [...new Set([...context.languages, ENGLISH])].flatMap(readIn);
  return [...new Map(dates.map((date) => [`${date.day} ${date.minute}`, date])).values()];
}
