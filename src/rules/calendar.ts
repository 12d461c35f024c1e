// A day is written 2026-01-31, and belongs to a place's time zone.

export const DAY_MS = 24 * 60 * 60_000;
const CLOCK_PARTS = { month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const;
const formats = new Map<string, Intl.DateTimeFormat>();

export const PERIODS = ['today', 'week', 'month', 'season', 'all', 'daily'] as const;
export type Period = (typeof PERIODS)[number];

export interface Moment {
  readonly day: string;
  readonly season: number;
}

/** What the clocks of a zone show at a time, to the minute, as if they were in UTC. */
function clockAt(time: number, timeZone: string): number {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, ...CLOCK_PARTS, year: 'numeric', hourCycle: 'h23' });
  formats.set(timeZone, format);
  return Date.parse(format.format(time).replace(/(\d+)\D+(\d+)\D+(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2T$4:$5Z'));
}

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayAt = (time: number, timeZone: string): string => dateOf(clockAt(time, timeZone));

/** The minutes from midnight that a zone's clocks show at a time. */
export const minuteAt = (time: number, timeZone: string): number => (clockAt(time, timeZone) % DAY_MS) / 60_000;

/** When a zone's clocks first show a minute of a day. If they jump over it, the nearest like time of that day. */
export function timeOn(day: string, minute: number, timeZone: string): number {
  const wanted = Date.parse(day) + minute * 60_000;
  const byOffsetAt = (time: number): number => wanted - (clockAt(time, timeZone) - time);
  const [early, late] = [byOffsetAt(wanted - DAY_MS), byOffsetAt(wanted + DAY_MS)];
  const [first, second] = [Math.min(early, late), Math.max(early, late)];
  return clockAt(first, timeZone) === wanted || dayAt(second, timeZone) > day ? first : second;
}

export const momentAt = (time: number, { timeZone, season }: { timeZone: string; season: number }): Moment => ({
  day: dayAt(time, timeZone),
  season,
});

/** The first midnight after a time. */
export const nextMidnight = (time: number, timeZone: string): number =>
  timeOn(daysBefore(dayAt(time, timeZone), -1), 0, timeZone);

export const daysBefore = (day: string, count: number): string => dateOf(Date.parse(day) - count * DAY_MS);

export const mondayOf = (day: string): string => daysBefore(day, (new Date(day).getUTCDay() + 6) % 7);

export const weekAfter = (monday: string): string => daysBefore(monday, -7);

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

export function longestDailyStreak(solvedOn: ReadonlyMap<string, boolean>): number {
  const lastDays = [...solvedOn.keys()].filter((day) => !solvedOn.get(daysBefore(day, -1)));
  return Math.max(0, ...lastDays.map((day) => dailyStreak(solvedOn, day)));
}
