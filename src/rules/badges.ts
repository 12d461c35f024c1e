// Badges follow from a person's ranked results in a place.
import { answerOf, missesOf } from './engine.js';
import { hintTaken } from './hints.js';
import { DEFAULT_STRIKES, modeOf } from './modes.js';
import { factsOf, gameOf, type Round } from './round.js';

// Sets of both kinds are stored as bits in these orders, so a new name goes at the end.
export const FEATS = ['flawless', 'narrow', 'hard', 'long', 'evil', 'first'] as const;
export const BADGES = [
  'win',
  'flawless',
  'narrow',
  'hard',
  'long',
  'run',
  'first',
  'evil',
  'regular',
  'week',
  'month',
  'veteran',
] as const;

export type Feat = (typeof FEATS)[number];
export type Badge = (typeof BADGES)[number];

/** What badges go by: someone's wins, their runs of wins and of daily words, and their feats. */
export interface Achievements {
  readonly wins: number;
  readonly streak: number;
  readonly days: number;
  readonly feats: readonly Feat[];
}

type Count =
  'points' | 'played' | 'hits' | 'misses' | 'computerGames' | 'stumped' | 'titles' | 'bestStreak' | 'bestDays';

/** A person's whole record. Its `streak` and `days` are the runs that are going on. */
export interface Stats extends Achievements, Readonly<Record<Count, number>> {
  readonly rating: { readonly points: number; readonly isProvisional?: boolean } | null;
  /** How many wins took each number of strikes. */
  readonly byStrikes: ReadonlyMap<number, number>;
}

export const LONG_WORD = 12;

const GOALS: Readonly<Record<Badge, Feat | { of: 'wins' | 'streak' | 'days'; goal: number }>> = {
  win: { of: 'wins', goal: 1 },
  flawless: 'flawless',
  narrow: 'narrow',
  hard: 'hard',
  long: 'long',
  run: { of: 'streak', goal: 5 },
  first: 'first',
  evil: 'evil',
  regular: { of: 'wins', goal: 25 },
  week: { of: 'days', goal: 7 },
  month: { of: 'days', goal: 30 },
  veteran: { of: 'wins', goal: 250 },
};

export function progressTo(badge: Badge, achieved: Achievements): { done: number; goal: number } {
  const needed = GOALS[badge];
  if (typeof needed === 'string') return { done: Number(achieved.feats.includes(needed)), goal: 1 };
  return { done: Math.min(achieved[needed.of], needed.goal), goal: needed.goal };
}

function shareOf(badge: Badge, achieved: Achievements): number {
  const { done, goal } = progressTo(badge, achieved);
  return done / goal;
}

export const badgesFor = (achieved: Achievements): Badge[] => BADGES.filter((badge) => shareOf(badge, achieved) === 1);

export const badgesHeld = (stats: Stats): Badge[] =>
  badgesFor({ ...stats, streak: stats.bestStreak, days: stats.bestDays });

/** The missing badge that is nearest by the runs that are going on now. */
export function nextBadge(held: readonly Badge[], current: Achievements): Badge | undefined {
  const missing = BADGES.filter((badge) => !held.includes(badge));
  // A feat is one good round away, which is nearer than most of a count.
  const nearness = (badge: Badge): number => (progressTo(badge, current).goal === 1 ? 0.5 : shareOf(badge, current));
  return missing.sort((a, b) => nearness(b) - nearness(a))[0];
}

/** What is remarkable about a round that was won. */
export function featsOf(round: Round, hadRival: boolean): Feat[] {
  const { maxStrikes } = round;
  const strikes = missesOf(gameOf(round)).length;
  const unaided = hintTaken(round) === null;
  const done: Record<Feat, boolean> = {
    flawless: strikes === 0 && unaided,
    narrow: strikes === maxStrikes - 1 && maxStrikes > 3,
    hard: factsOf(round).difficulty === 'hard' && unaided,
    long: answerOf(round).length >= LONG_WORD,
    evil: modeOf(round).wordChanges && unaided && maxStrikes <= DEFAULT_STRIKES,
    first: round.source === 'dealer' && round.placing === 1 && hadRival,
  };
  return FEATS.filter((feat) => done[feat]);
}

export const toBits = <T>(all: readonly T[], some: readonly T[]): number =>
  some.reduce((bits, one) => bits | (1 << all.indexOf(one)), 0);

export const fromBits = <T>(all: readonly T[], bits: number): T[] => all.filter((_, n) => bits & (1 << n));
