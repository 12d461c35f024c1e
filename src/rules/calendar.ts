// A day is written 2026-01-31, and belongs to a place's time zone.

const DAY_MS = 24 * 60 * 60_000;
const formats = new Map<string, Intl.DateTimeFormat>();

export const PERIODS = ['today', 'week', 'month', 'season', 'all', 'daily'] as const;
export type Period = (typeof PERIODS)[number];

export interface Moment {
  readonly day: string;
  readonly season: number;
}

export function dayAt(time: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  return format.format(time).replace(/(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2');
}

export const momentAt = (time: number, { timeZone, season }: { timeZone: string; season: number }): Moment => ({
  day: dayAt(time, timeZone),
  season,
});

/** The first midnight after a time. Every zone's falls on a quarter of an hour. */
export function nextMidnight(time: number, timeZone: string): number {
  const quarter = 15 * 60_000;
  const today = dayAt(time, timeZone);
  let end = time - (time % quarter);
  while (dayAt(end, timeZone) <= today) end += quarter;
  return end;
}

const daysBefore = (day: string, count: number): string =>
  new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);

const mondayOf = (day: string): string => daysBefore(day, (new Date(day).getUTCDay() + 6) % 7);

/** The name under which a period's totals are stored. */
export function periodKey(period: Period, { day, season }: Moment): string {
  switch (period) {
    case 'today':
      return `day:${day}`;
    case 'week':
      return `week:${mondayOf(day)}`;
    case 'month':
      return `month:${day.slice(0, 7)}`;
    case 'season':
      return `season:${season}`;
    case 'all':
      return 'all';
    case 'daily':
      return `daily:${day}`;
  }
}

/** Daily words solved on consecutive days. Today does not break the run until it has been lost. */
export function dailyStreak(solvedOn: ReadonlyMap<string, boolean>, today: string): number {
  const last = solvedOn.has(today) ? today : daysBefore(today, 1);
  let streak = 0;
  while (solvedOn.get(daysBefore(last, streak))) streak++;
  return streak;
}
