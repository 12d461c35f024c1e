// A contest plays its stages one after another. A stage deals each entrant an ordinary round on one word, and ranks
// and pays them all when it closes. A race is a contest of one stage, and a match is one of several. A duel and a
// tournament have seats, which are paired.
import type { ModeWith, Seconds } from './modes.js';
import { bestOf, type Judge, knockout, type Seat } from './pairing.js';
import type { Actor } from './place.js';
import type { Refusal } from './refusal.js';
import { channelSlot, NO_OPTIONS, openRound, type Options, type Round, type Word, type WordFacts } from './round.js';

/** How a contest with seats is entered and decided. */
export interface Pairing {
  /** By an `offer` that one person accepts, or in a `lobby` that anyone joins until the host starts. */
  readonly entry: 'offer' | 'lobby';
  readonly entryMs: number;
  readonly seats: { readonly least: number; readonly most: number };
  /** How long a later stage waits for the host. */
  readonly pauseMs: number;
  readonly judge: Judge;
}

export interface ContestEntry {
  /** The mode of the rounds that it deals. */
  readonly deals: ModeWith<{ source: 'stage' }>;
  /** What runs one at a time: any game in a `channel`, one of this `kind` there, or one of this kind for its `host`. */
  readonly slot: 'channel' | 'kind' | 'host';
  /** How long a stage lasts. */
  readonly seconds: Seconds;
  readonly stages: { readonly usual: number; readonly most: number };
  /** Without it, anyone joins any stage, and all are ranked together. */
  readonly pairing: Pairing | null;
}

const MINUTE_MS = 60_000;
/** What those who are still playing get when the host finishes a stage early. */
export const LAST_CALL_MS = 15_000;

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
    pairing: { entry: 'offer', entryMs: 5 * MINUTE_MS, seats: { least: 2, most: 2 }, pauseMs: 0, judge: bestOf },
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

/** The kinds whose winner has a title. */
export const TITLE_KINDS = Object.keys(CONTESTS)
  .filter(isContestKind)
  .filter((kind) => CONTESTS[kind].pairing?.entry === 'lobby');

export interface Contest {
  readonly id: string;
  readonly kind: ContestKind;
  /** Null once they erase their data. */
  readonly hostId: string | null;
  readonly options: Options;
}

export interface Stage extends Word {
  readonly id: string;
  readonly contest: Contest;
  /** From 1. */
  readonly position: number;
  readonly version: number;
  readonly status: 'open' | 'closed' | 'cancelled';
  readonly placeId: string;
  readonly channelId: string;
  /** The newest public card. */
  readonly messageId: string | null;
  readonly facts: WordFacts;
  readonly maxStrikes: number;
  readonly startedAt: number;
  /** It is open, but its word is not in play: its contest is gathering players, or pausing. */
  readonly waiting: boolean;
  /** When it stops waiting, when it closes, or when it ended. */
  readonly deadline: number;
  /** Its contest's, as they stand now. */
  readonly seats: readonly Seat[];
  /** Whether the host has brought the deadline forward. */
  readonly lastCall: boolean;
  /** How many played, counted when it closes. */
  readonly entrants: number;
}

/** What can run in a channel, and has a board or a card there. */
export type Session = Round | Stage;

export const isStage = (session: Session): session is Stage => 'contest' in session;

/** What its starter asked for, if it takes options. */
export const optionsOf = (session: Session): Options =>
  isStage(session) ? session.contest.options : 'options' in session ? session.options : NO_OPTIONS;

/** Whether a round was cancelled or hidden, so that none of its boards may show what it held. */
export const isTakenDown = (session: Session): session is Round & ({ hidden: true } | { status: 'cancelled' }) =>
  !isStage(session) && (session.hidden || session.status === 'cancelled');

// These ids are derived, so the primary key allows one stage to each position, and one round to each entrant.
export const stageIdAt = (contestId: string, position: number): string =>
  position === 1 ? contestId : `${contestId}-${position}`;
export const dealtId = (stageId: string, userId: string): string => `${stageId}.${userId}`;
export const stageIdOf = (roundId: string): string | undefined => /^(.+)\./.exec(roundId)?.[1];

export const stageCount = (contest: Contest): number => contest.options.rounds ?? contestOf(contest).stages.usual;

export const stageMs = (contest: Contest): number =>
  1000 * (contest.options.seconds ?? contestOf(contest).seconds.usual);

/** The slot that a stage holds while it is open. */
export function stageSlot({
  contest,
  placeId,
  channelId,
}: Pick<Stage, 'contest' | 'placeId' | 'channelId'>): string | null {
  const { kind, hostId } = contest;
  const { slot } = contestOf(contest);
  if (slot === 'host') return hostId && `${kind}:${placeId}:${hostId}`;
  return slot === 'kind' ? `${kind}:${channelId}` : channelSlot(channelId);
}

export const isDue = (stage: Stage, now: number): boolean => stage.status === 'open' && now >= stage.deadline;

type StageOpening = Omit<
  Stage,
  'id' | 'version' | 'status' | 'messageId' | 'waiting' | 'deadline' | 'lastCall' | 'entrants'
>;

/** A contest with seats begins by waiting for its players. */
export function openStage(opening: StageOpening): Stage {
  const { contest, position, startedAt } = opening;
  const id = stageIdAt(contest.id, position);
  const { pairing } = contestOf(contest);
  const waitMs = position === 1 ? pairing?.entryMs : pairing?.pauseMs;
  const timing = { waiting: Boolean(waitMs), deadline: startedAt + (waitMs || stageMs(contest)) };
  return { ...opening, ...timing, id, version: 0, status: 'open', messageId: null, lastCall: false, entrants: 0 };
}

/** An entrant's own round. The word's meaning stays with the stage, so a crowd does not store it a thousand times. */
export function deal(stage: Stage, userId: string, now: number): Round {
  const { id: stageId, contest, position, placeId, channelId, alphabet, secret, spelling, maxStrikes } = stage;
  const facts = { ...stage.facts, meaning: null };
  const terms = { source: 'stage', mode: contestOf(contest).deals, stageId, facts, placing: null } as const;
  const who = { id: dealtId(stageId, userId), starterId: userId, placeId, channelId };
  const round = openRound(
    { seriesId: contest.id, position, alphabet, secret, spelling, maxStrikes, ...who, ...terms },
    now,
  );
  return contest.options.prompt ? { ...round, hinted: true } : round;
}

/** Whether a round's word may be shown. For an entrant who did not find it, that waits until the stage has closed. */
export function isRevealed(round: Round, stage: Stage | null): boolean {
  if (round.status === 'open' || round.status === 'cancelled' || round.hidden) return false;
  if (round.source !== 'stage') return true;
  return stage?.status === 'closed' || (stage?.status === 'open' && round.status === 'won');
}

export const runs = (person: Pick<Actor, 'id' | 'isModerator'>, { hostId }: Contest): boolean =>
  person.isModerator || person.id === hostId;

export const ended = (stage: Stage, status: 'closed' | 'cancelled', now: number): Stage => ({
  ...stage,
  status,
  version: stage.version + 1,
  deadline: Math.min(stage.deadline, now),
});

/** Closes the stage at once, or calls its last seconds if others are still playing. */
export function finishEarly(stage: Stage, host: Actor, othersPlaying: boolean): Stage | Refusal {
  if (!runs(host, stage.contest) || contestOf(stage.contest).pairing) return { refused: 'host-only' };
  if (!othersPlaying) return ended(stage, 'closed', host.at);
  const deadline = host.at + LAST_CALL_MS;
  if (stage.lastCall || stage.deadline <= deadline) return { refused: 'last-call', until: stage.deadline };
  return { ...stage, version: stage.version + 1, deadline, lastCall: true };
}
