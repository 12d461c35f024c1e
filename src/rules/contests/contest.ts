// All that differs between the kinds of contest. Other code asks a kind's entry, and never compares its name.
// A contest plays its stages one after another. A race has one stage, and a match is a race with several.
// A duel and a tournament have seats, which are paired.
import type { ModeWith, Seconds } from '../modes.js';
import type { Actor } from '../place.js';
import type { Refusal } from '../refusal.js';
import type { Options } from '../round.js';
import { bestOf, type Judge, knockout, type Seat, stillIn } from './pairing.js';

/** How a contest with seats is entered, shown and decided. */
export interface Pairing {
  /** By an `offer` that one person accepts, or in a `lobby` that anyone joins until the host starts. */
  readonly entry: 'offer' | 'lobby';
  readonly entryMs: number;
  readonly seats: { readonly least: number; readonly most: number };
  /** How long a later stage waits for the host. */
  readonly pauseMs: number;
  readonly judge: Judge;
  /** Whether no word can follow the one that these seats are playing. */
  readonly isFinal: (seats: readonly Seat[], wordsLeft: number) => boolean;
  /** A `head-to-head` card follows every guess. A `bracket` shows only who has finished. */
  readonly card: 'head-to-head' | 'bracket';
  /** Whether the players are pinged when a word begins, since they had to wait for it. */
  readonly callsPlayers: boolean;
  /** Whether a moderator who is playing may call it off. */
  readonly playingModeratorCancels: boolean;
  /** Whether a win counts as a title. */
  readonly givesTitle: boolean;
}

export interface ContestEntry {
  /** The mode of the rounds that it deals. */
  readonly deals: ModeWith<{ source: 'dealer' }>;
  /** What runs one at a time: any game in a `channel`, one of this `kind` there, or one of this kind for its `host`. */
  readonly slot: 'channel' | 'kind' | 'host';
  /** How long a stage lasts. */
  readonly seconds: Seconds;
  readonly stages: { readonly usual: number; readonly most: number };
  /** Without it, anyone joins any stage, and all are ranked together. */
  readonly pairing: Pairing | null;
}

const MINUTE_MS = 60_000;

export const CONTESTS = {
  race: {
    deals: 'racer',
    slot: 'channel',
    seconds: { usual: 120, least: 20, most: 600 },
    stages: { usual: 1, most: 30 },
    pairing: null,
  },
  duel: {
    deals: 'duellist',
    slot: 'host',
    seconds: { usual: 180, least: 20, most: 600 },
    stages: { usual: 3, most: 9 },
    pairing: {
      entry: 'offer',
      entryMs: 5 * MINUTE_MS,
      seats: { least: 2, most: 2 },
      pauseMs: 0,
      judge: bestOf,
      isFinal: (_seats, wordsLeft) => wordsLeft <= 0,
      card: 'head-to-head',
      callsPlayers: false,
      playingModeratorCancels: false,
      givesTitle: false,
    },
  },
  tournament: {
    deals: 'contender',
    slot: 'kind',
    seconds: { usual: 180, least: 20, most: 600 },
    stages: { usual: 6, most: 6 },
    pairing: {
      entry: 'lobby',
      entryMs: 30 * MINUTE_MS,
      seats: { least: 3, most: 64 },
      pauseMs: MINUTE_MS,
      judge: knockout,
      isFinal: (seats) => stillIn(seats).length <= 2,
      card: 'bracket',
      callsPlayers: true,
      playingModeratorCancels: true,
      givesTitle: true,
    },
  },
} as const satisfies Record<string, ContestEntry>;

export type ContestKind = keyof typeof CONTESTS;

export const isContestKind = (name: string): name is ContestKind => Object.hasOwn(CONTESTS, name);

export const contestOf = ({ kind }: Pick<Contest, 'kind'>): ContestEntry => CONTESTS[kind];

/** The kinds that anyone may join, which are choices of `/hangman mode:`. The others have commands of their own. */
export type OpenKind = { [K in ContestKind]: (typeof CONTESTS)[K]['pairing'] extends null ? K : never }[ContestKind];

export const isOpenKind = (name: string): name is OpenKind => isContestKind(name) && !CONTESTS[name].pairing;

export const OPEN_KINDS = Object.keys(CONTESTS).filter(isOpenKind);

export const TITLE_KINDS = Object.keys(CONTESTS)
  .filter(isContestKind)
  .filter((kind) => CONTESTS[kind].pairing?.givesTitle);

export interface Contest {
  readonly id: string;
  readonly kind: ContestKind;
  /** Null in a weekly event, and once they erase their data. */
  readonly hostId: string | null;
  /** The weekly event that opened it. */
  readonly eventId: string | null;
  readonly options: Options;
}

export const stageCount = (contest: Contest): number => contest.options.rounds ?? contestOf(contest).stages.usual;

export const stageMs = (contest: Contest): number =>
  1000 * (contest.options.seconds ?? contestOf(contest).seconds.usual);

export const isHostOrModerator = (person: Pick<Actor, 'id' | 'isModerator'>, { hostId }: Contest): boolean =>
  person.isModerator || person.id === hostId;

/** The refusal for someone who is neither. An event has no host, so its refusal sends nobody to one. */
export const notTheHost = ({ eventId }: Contest, refusal: Refusal): Refusal =>
  eventId ? { refused: 'event-moderators' } : refusal;
