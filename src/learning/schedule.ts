// When a word is asked again. Reach this file through import(), as most starts never need the scheduler.
import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { daysBefore } from '../rules/calendar.js';
import { type Grade, LONGEST_GAP_DAYS, type Memory } from '../rules/learning.js';

const RATINGS = { good: Rating.Good, hard: Rating.Hard, again: Rating.Again } as const;

// Repeats within a day are the sitting's business, so the scheduler counts in whole days.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: LONGEST_GAP_DAYS });

/** What a day's first try makes of a word's memory. */
export function remembered(before: Memory | null, grade: Exclude<Grade, 'skipped'>, day: string): Memory {
  const today = new Date(day);
  const known = before && {
    state: State.Review,
    stability: before.stability,
    difficulty: before.difficulty,
    last_review: new Date(before.lastDay),
  };
  const { card } = scheduler.next({ ...createEmptyCard(today), ...known }, today, RATINGS[grade]);
  const { stability, difficulty, scheduled_days: gap } = card;
  const lapses = (before?.lapses ?? 0) + Number(grade === 'again');
  return { lastDay: day, dueDay: daysBefore(day, -gap), gap, stability, difficulty, lapses };
}
