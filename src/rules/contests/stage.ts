// A stage is one word of a contest. It deals each entrant an ordinary round, and ranks and pays them all when it closes.
import { type Deal, dealtId } from '../deal.js';
import { IDLE_MS } from '../endings.js';
import type { Actor } from '../place.js';
import type { Refusal } from '../refusal.js';
import { channelSlot, openRound, type Round, type Word, type WordFacts } from '../round.js';
import { type Contest, contestOf, isHostOrModerator, notTheHost, stageMs } from './contest.js';
import type { Seat } from './pairing.js';

export const STAGE_DEALER = 'stage';

/** What those who are still playing get when the host finishes a stage early. */
export const LAST_CALL_MS = 15_000;

/** While a word is in play, the bot notes this often that it can take guesses. */
export const HEARTBEAT_MS = 2000;
/** A longer silence than this was an outage. */
export const OUTAGE_MS = 3 * HEARTBEAT_MS;

/** Nobody can start an event early, and it has been announced, so its lobby is short. */
const EVENT_LOBBY_MS = 5 * 60_000;

export type Phase =
  // The first stage of a contest with seats waits for its players.
  | 'gathering'
  // A later one waits for the host to go on.
  | 'paused'
  | 'playing'
  // The host has brought the deadline forward.
  | 'lastCall'
  // Its word was played out, and may be shown.
  | 'closed'
  // It was called off while it was gathering, or too few came.
  | 'neverBegan'
  // It was called off later, and its word stays secret.
  | 'cancelled';

/** What a match does between two words: it goes on by itself, waits for a tap, or has named its winner. */
export const INTERLUDES = ['counting', 'waiting', 'stopped'] as const;

export interface Interlude {
  readonly is: (typeof INTERLUDES)[number];
  /** When it runs out, or when the match stopped. */
  readonly ends: number;
}

export interface Stage extends Word {
  readonly id: string;
  readonly contest: Contest;
  /** From 1. */
  readonly position: number;
  readonly version: number;
  readonly phase: Phase;
  readonly placeId: string;
  readonly channelId: string;
  /** The newest public card. */
  readonly messageId: string | null;
  readonly facts: WordFacts;
  readonly maxStrikes: number;
  readonly startedAt: number;
  /** When its phase runs out, or when it ended. */
  readonly deadline: number;
  /** While its word is in play, when the bot was last known to be taking guesses. */
  readonly aliveAt: number;
  /** An outage took some of its time, which it did not get back. */
  readonly wasInterrupted: boolean;
  /** Its contest's, as they stand now. */
  readonly seats: readonly Seat[];
  /** How many played, counted when it closes. */
  readonly entrants: number;
  /** When its card first went out without a tap. */
  readonly sentAt: number | null;
  /** Whether its match waits for the host after each word. */
  readonly isHeld: boolean;
  /** How many words running nobody has played. Its own is counted when it closes. */
  readonly idleWords: number;
  /** From the end of a match's word until the next one begins. */
  readonly interlude: Interlude | null;
}

type InPhase = Pick<Stage, 'phase'>;

export const OPEN_PHASES: readonly Phase[] = ['gathering', 'paused', 'playing', 'lastCall'];

export const isOpen = ({ phase }: InPhase): boolean => OPEN_PHASES.includes(phase);

/** Whether it is open, but its word is not yet in play. */
export const isWaiting = ({ phase }: InPhase): boolean => phase === 'gathering' || phase === 'paused';

export const isInPlay = (stage: InPhase): boolean => isOpen(stage) && !isWaiting(stage);

/** Whether the bot has been away during its time, and that has yet to be made up for. */
export const hadOutage = (stage: Stage, now: number): boolean =>
  isInPlay(stage) && stage.aliveAt < stage.deadline && now - stage.aliveAt > OUTAGE_MS;

/** Whether it has to be brought up to that time before anything else is done with it. */
export const isBehind = (stage: Stage, now: number): boolean =>
  (isOpen(stage) && now >= stage.deadline) || hadOutage(stage, now);

/** Between two words, a match keeps its channel until it has been left for this long. */
export const keptUntil = ({ deadline }: Stage): number => deadline + IDLE_MS;

/** The id is derived, so the primary key allows one stage to each position. */
export const stageIdAt = (contestId: string, position: number): string =>
  position === 1 ? contestId : `${contestId}-${position}`;

export const dealOf = ({ id }: Stage): Deal => ({ dealer: STAGE_DEALER, id });

/** The slot that a stage holds while it is open. An event of any kind has the channel to itself. */
export function stageSlot(stage: Pick<Stage, 'contest' | 'placeId' | 'channelId'>): string | null {
  const { contest, placeId, channelId } = stage;
  const { kind, hostId, eventId } = contest;
  const { slot } = contestOf(contest);
  if (slot === 'host') return hostId && `${kind}:${placeId}:${hostId}`;
  return slot === 'kind' && !eventId ? `${kind}:${channelId}` : channelSlot(channelId);
}

function firstPhase(contest: Contest, position: number): { phase: Phase; ms: number } {
  const { pairing } = contestOf(contest);
  if (pairing && position === 1) return { phase: 'gathering', ms: contest.eventId ? EVENT_LOBBY_MS : pairing.entryMs };
  return pairing?.pauseMs ? { phase: 'paused', ms: pairing.pauseMs } : { phase: 'playing', ms: stageMs(contest) };
}

/** A match with a prompt is a lesson, whose teacher talks about each word. */
export const beginsHeld = ({ options }: Contest): boolean => options.prompt === true;

type Opening = Word &
  Pick<Stage, 'contest' | 'position' | 'placeId' | 'channelId' | 'facts' | 'maxStrikes' | 'startedAt' | 'seats'> &
  Partial<Pick<Stage, 'isHeld' | 'idleWords'>>;

export function openStage(opening: Opening): Stage {
  const { contest, position, startedAt } = opening;
  const { phase, ms } = firstPhase(contest, position);
  const id = stageIdAt(contest.id, position);
  const timing = { phase, deadline: startedAt + ms, aliveAt: startedAt, wasInterrupted: false };
  const pace = { isHeld: beginsHeld(contest), idleWords: 0, interlude: null };
  return { ...pace, ...opening, ...timing, id, version: 0, messageId: null, sentAt: null, entrants: 0 };
}

/** An entrant's own round. */
export function deal(stage: Stage, userId: string, now: number): Round {
  const { contest, position, placeId, channelId, alphabet, secret, spelling, maxStrikes } = stage;
  const facts = { ...stage.facts, meaning: null };
  const terms = { source: 'dealer', mode: contestOf(contest).deals, facts, placing: null, ratingChange: null } as const;
  const series = { seriesId: contest.id, position, deal: dealOf(stage) };
  const who = { id: dealtId(stage.id, userId), starterId: userId, placeId, channelId };
  const round = openRound({ alphabet, secret, spelling, maxStrikes, ...series, ...who, ...terms }, now);
  return contest.options.prompt ? { ...round, hinted: true } : round;
}

const ended = (stage: Stage, phase: Phase, now: number): Stage => ({
  ...stage,
  phase,
  version: stage.version + 1,
  deadline: Math.min(stage.deadline, now),
});

export const closed = (stage: Stage, now: number): Stage => ended(stage, 'closed', now);

export const cancelled = (stage: Stage, now: number): Stage =>
  ended(stage, stage.phase === 'gathering' ? 'neverBegan' : 'cancelled', now);

/**
 * The bot's own outage decides no game. A pair's word gets the lost time back, and all of its time if it ran out
 * meanwhile, since its players have to be fetched. A race ends on time, but excuses whoever does not finish.
 */
export function afterOutage(stage: Stage, now: number): Stage {
  const hasRunOut = now >= stage.deadline;
  const resumed = { ...stage, version: stage.version + 1, aliveAt: now };
  if (contestOf(stage.contest).pairing)
    return { ...resumed, deadline: hasRunOut ? now + stageMs(stage.contest) : stage.deadline + now - stage.aliveAt };
  return hasRunOut ? closed({ ...stage, wasInterrupted: true }, now) : { ...resumed, wasInterrupted: true };
}

/** Whether an entrant's round counts for nothing, because an outage took some of the time that they needed. */
export const isExcused = ({ wasInterrupted }: Pick<Stage, 'wasInterrupted'>, { status }: Pick<Round, 'status'>) =>
  wasInterrupted && status === 'expired';

/** Closes the stage at once, or calls its last seconds if others are still playing. */
export function finishEarly(stage: Stage, host: Actor, othersPlaying: boolean): Stage | Refusal {
  const { contest } = stage;
  if (!isHostOrModerator(host, contest) || contestOf(contest).pairing)
    return notTheHost(contest, { refused: 'host-only' });
  if (!othersPlaying) return closed(stage, host.at);
  const deadline = host.at + LAST_CALL_MS;
  if (stage.phase === 'lastCall' || stage.deadline <= deadline) return { refused: 'last-call', until: stage.deadline };
  return { ...stage, version: stage.version + 1, deadline, phase: 'lastCall' };
}
