import { expect, it } from 'vitest';
import { dailyStreak, dayAt, nextMidnight, periodKey } from '../../src/rules/calendar.js';

it.each([
  ['2026-12-31T23:30:00Z', 'UTC', '2026-12-31'],
  ['2026-12-31T23:30:00Z', 'Europe/Paris', '2027-01-01'],
  ['2027-03-15T03:30:00Z', 'America/New_York', '2027-03-14'],
  ['2027-03-15T04:00:00Z', 'America/New_York', '2027-03-15'],
  ['2027-03-15T18:15:00Z', 'Asia/Kathmandu', '2027-03-16'],
])('%s in %s is %s', (time, zone, day) => expect(dayAt(Date.parse(time), zone)).toBe(day));

it.each([
  ['2027-01-03', 'week:2026-12-28'],
  ['2027-01-04', 'week:2027-01-04'],
])('starts the week of %s on a Monday', (day, key) => expect(periodKey('week', { day, season: 1 })).toBe(key));

it.each([
  ['2027-03-10T12:00:01Z', 'UTC', '2027-03-11T00:00:00Z'],
  ['2027-03-10T00:00:00Z', 'UTC', '2027-03-11T00:00:00Z'],
  ['2027-03-14T05:00:00Z', 'America/New_York', '2027-03-15T04:00:00Z'],
  ['2027-03-15T18:14:00Z', 'Asia/Kathmandu', '2027-03-15T18:15:00Z'],
])('the day of %s in %s ends at %s', (time, zone, end) => {
  expect(nextMidnight(Date.parse(time), zone)).toBe(Date.parse(end));
});

it.each([
  [{ '2027-02-28': true, '2027-03-01': true }, 2],
  [{ '2027-02-27': true, '2027-02-28': true }, 2],
  [{ '2027-02-28': true, '2027-03-01': false }, 0],
  [{ '2027-02-27': true, '2027-03-01': true }, 1],
  [{ '2027-02-27': true }, 0],
])('counts %j as a streak of %i on 1 March', (record, streak) => {
  expect(dailyStreak(new Map(Object.entries(record)), '2027-03-01')).toBe(streak);
});
