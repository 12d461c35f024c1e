// How a match gets from one word to the next. One that has stopped names its winner, and a tap can still take it up again.
import { IDLE_MS } from '../endings.js';
import type { Actor } from '../place.js';
import type { Refusal } from '../refusal.js';
import { contestOf, isHostOrModerator, notTheHost, stageCount } from './contest.js';
import { type Interlude, keptUntil, type Stage } from './stage.js';

const BETWEEN_WORDS_MS = 15_000;
/** After this long, whether it was held or the bot was away, its players are taken to have left. */
export const LONGEST_WAIT_MS = 30 * 60_000;
export const MOST_IDLE_WORDS = 2;

type Paced = Pick<Stage, 'contest' | 'position' | 'interlude'>;

export const hasNextWord = ({ contest, position }: Omit<Paced, 'interlude'>): boolean =>
  !contestOf(contest).pairing && position < stageCount(contest);

/** Whether no word is expected after this one. */
export const isLastWord = (stage: Paced): boolean => !hasNextWord(stage) || stage.interlude?.is === 'stopped';

const pausedAt = (now: number, isHeld: boolean): Interlude =>
  isHeld ? { is: 'waiting', ends: now + LONGEST_WAIT_MS } : { is: 'counting', ends: now + BETWEEN_WORDS_MS };

/** For a stage that is ending. `goesOn` is false if a moderator has cancelled it. */
export function afterWord(stage: Stage, goesOn: boolean, wasPlayed: boolean): Stage {
  if (!hasNextWord(stage)) return stage;
  const idleWords = wasPlayed ? 0 : stage.idleWords + Number(stage.phase === 'closed');
  const stops = !goesOn || idleWords >= MOST_IDLE_WORDS;
  const { deadline, isHeld } = stage;
  return { ...stage, idleWords, interlude: stops ? { is: 'stopped', ends: deadline } : pausedAt(deadline, isHeld) };
}

const withInterlude = (stage: Stage, interlude: Interlude | null): Stage => ({
  ...stage,
  version: stage.version + 1,
  interlude,
});

export const stopped = (stage: Stage, now: number): Stage => withInterlude(stage, { is: 'stopped', ends: now });

/** For a match whose next word the bot cannot show by itself. */
export const awaitingTap = (stage: Stage, now: number): Stage =>
  withInterlude(stage, { is: 'waiting', ends: now + IDLE_MS });

/** A word whose card is refused is taken back only while it is untouched. One that someone has asked to see is not. */
export const askedFor = (stage: Stage): Stage =>
  stage.version === 0 && !stage.messageId ? { ...stage, version: 1 } : stage;

/** Whether it is between two words, and has not stopped. */
export const expectsWord = ({ interlude }: Pick<Stage, 'interlude'>): boolean =>
  interlude !== null && interlude.is !== 'stopped';

/** When a match between words goes on, or gives up waiting. */
export const nextStepAt = (stage: Stage): number | null =>
  expectsWord(stage) ? (stage.interlude?.ends ?? null) : null;

/** Holds a match, or lets it run. It stays that way for its later words. */
export function setHeld(stage: Stage, person: Actor, isHeld: boolean): Stage | Refusal {
  if (!isHostOrModerator(person, stage.contest)) return notTheHost(stage.contest, { refused: 'host-holds' });
  if (isLastWord(stage)) return { refused: 'nothing-to-hold' };
  if (stage.isHeld === isHeld) return stage;
  return { ...withInterlude(stage, stage.interlude && pausedAt(person.at, isHeld)), isHeld };
}

/**
 * Anyone may begin the next word, but a held or timed match is its host's until they have been away for a while. In an
 * event players may only when the bot cannot show the word by itself.
 */
export function holdsNextWord(stage: Stage, person: Actor): Refusal | null {
  const { contest, interlude, isHeld } = stage;
  if (isHostOrModerator(person, contest)) return null;
  const until = keptUntil(stage);
  const isHosts = contest.hostId !== null && (isHeld || contest.options.seconds !== null) && person.at < until;
  const needsTap = interlude?.is === 'waiting' && !isHeld;
  if (contest.eventId ? needsTap : !isHosts) return null;
  if (interlude?.is === 'counting') return { refused: 'next-word-soon', until: interlude.ends };
  return notTheHost(contest, { refused: 'host-goes-on', until });
}

/** What a player is told who asks for the word after this stage's, before it has begun. */
export function notYet({ interlude }: Stage): Refusal {
  if (interlude?.is === 'counting') return { refused: 'next-word-soon', until: interlude.ends };
  return { refused: interlude?.is === 'stopped' ? 'match-stopped' : 'next-not-begun' };
}
