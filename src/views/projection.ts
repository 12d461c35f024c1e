// What players may know of a round or a stage. The secret is in `answer` alone, so a view cannot leak it by accident.
import { sentencesIn } from '../languages/language.js';
import { fold } from '../rules/alphabet.js';
import { contestOf, isRevealed, optionsOf, type Stage, stageCount } from '../rules/contest.js';
import type { Placed } from '../rules/entrant.js';
import type { Counts } from '../rules/digits.js';
import { expiryOf, holdsMembersText } from '../rules/endings.js';
import { answerOf, isHit, keysOf, type Mask, maskOf, missesOf } from '../rules/engine.js';
import { seatOf } from '../rules/entry.js';
import { type HintStep, hintTaken, nextHint } from '../rules/hints.js';
import { lettersOf, spacedLike } from '../rules/listed.js';
import { stillIn } from '../rules/pairing.js';
import { modeOf } from '../rules/modes.js';
import {
  addresseeOf,
  type Candidate,
  factsOf,
  gameOf,
  givenLetterOf,
  guessesOf,
  type Options,
  type Round,
  setterOf,
  type Status,
  type WordFacts,
  written,
} from '../rules/round.js';
import { lettersToFind } from '../rules/scoring.js';
import type { Blocklist } from '../words/blocklist.js';
import { categoryName } from '../words/categories.js';
import { type Hint, hintFor } from '../words/hint.js';
import { clip } from './text.js';

/** As much of a meaning as a board shows. */
export const MEANING_LENGTH = 300;

export interface Answer {
  readonly word: string;
  readonly meaning: string | null;
}

type Public = 'id' | 'version' | 'mode' | 'status' | 'placeId' | 'alphabet' | 'position' | 'maxStrikes';

export interface Board extends Pick<Round, Public | 'hinterId' | 'hidden' | 'shared'>, Omit<WordFacts, 'meaning'> {
  readonly mask: Mask;
  readonly guesses: readonly { guess: string; hit: boolean; playerId: string | null }[];
  readonly setterId: string | null;
  readonly addresseeId: string | null;
  readonly holdsMembersText: boolean;
  readonly day: string | null;
  readonly clue: string | null;
  readonly counts: Counts | null;
  readonly asked: Options;
  readonly nextHint: HintStep | null;
  readonly hintTaken: HintStep | null;
  readonly givenLetter: { readonly key: string; readonly takerId: string | null } | null;
  readonly hint: Hint | null;
  /** The count that is open, with its candidates. */
  readonly count: { readonly endsAt: number; readonly tally: readonly Candidate[] } | null;
  readonly expiresAt: number | null;
  /** The deadline of its stage, while that is open. */
  readonly closesAt: number | null;
  readonly placed: Placed | null;
  /** Whether it is played against one rival, and so is placed first or second. */
  readonly isPaired: boolean;
  /** How many letters or digits there are to find. */
  readonly length: number;
  /** How many different ones the players had to find, once that gives nothing away. */
  readonly toFind: number | null;
  /** The contest that dealt it or that it practises. */
  readonly seriesId: string;
  /** Whether its contest has another word to come. */
  readonly goesOn: boolean;
  readonly answer: Answer | null;
}

export const strikesOn = (board: Board): number => board.guesses.filter((guess) => !guess.hit).length;

function goesOn({ starterId, position }: Round, stage: Stage): boolean {
  if (!contestOf(stage.contest).pairing) return position < stageCount(stage.contest);
  const seat = seatOf(stage, starterId ?? '');
  if (stage.status !== 'open') return stage.status === 'closed' && seat?.outAt === null && !seat.isWinner;
  return stage.seats.length === 2 ? position < stageCount(stage.contest) : stillIn(stage.seats).length > 2;
}

export function project(round: Round, stage: Stage | null = null, blocked?: Blocklist, tally: Candidate[] = []): Board {
  const { id, mode, placeId, alphabet, position, maxStrikes, hinted, hinterId, hidden, shared, secret, countAt } =
    round;
  const { meaning, category, difficulty, ranked } = stage?.facts ?? factsOf(round);
  const open = round.status === 'open';
  const revealed = isRevealed(round, stage);
  const topic = category && categoryName(sentencesIn(alphabet.language), category);
  const placing = round.source === 'stage' ? round.placing : null;
  const given = givenLetterOf(round);
  const asShown = (guess: string): string => {
    const shown = spacedLike(secret, guess);
    // A wrong word may have been blocked since it was played.
    return guess.length > 1 && !isHit(round, guess) && blocked?.has(shown) ? '•••' : shown;
  };
  return {
    id,
    mode,
    placeId,
    alphabet,
    position,
    maxStrikes,
    hinterId,
    hidden,
    shared,
    ranked,
    // A dealt round's board changes with its stage too.
    version: round.version + (stage?.version ?? 0),
    status: stage?.status === 'cancelled' ? 'cancelled' : round.status,
    // The category "food" would give away the word "food", and a word that changes has no one difficulty.
    category: topic && !revealed && fold(topic.toLowerCase(), alphabet).includes(keysOf(round)) ? null : topic,
    difficulty: open && modeOf(round).beforeGuess ? null : difficulty,
    mask: maskOf(gameOf(round)),
    guesses: guessesOf(round).map(({ guess, playerId }) => ({
      playerId,
      hit: isHit(round, guess),
      guess: asShown(guess),
    })),
    length: answerOf(round).length,
    toFind: revealed ? lettersToFind(round) : null,
    seriesId: round.seriesId,
    goesOn: stage !== null && goesOn(round, stage),
    setterId: setterOf(round),
    addresseeId: addresseeOf(round),
    holdsMembersText: holdsMembersText(round, tally),
    day: round.source === 'day' ? round.day : null,
    clue: round.source === 'member' ? round.clue : null,
    counts: round.source === 'phrase' ? round.counts : null,
    asked: optionsOf(stage ?? round),
    nextHint: nextHint(round),
    hintTaken: hintTaken(round),
    givenLetter: given ? { key: given.guess, takerId: given.playerId } : null,
    count:
      open && countAt ? { endsAt: countAt, tally: tally.map((one) => ({ ...one, guess: asShown(one.guess) })) } : null,
    hint: open && hinted && meaning ? hintFor(clip(meaning, 2 * MEANING_LENGTH), secret, alphabet) : null,
    expiresAt: expiryOf(round),
    closesAt: stage?.status === 'open' ? stage.deadline : null,
    placed: stage && placing ? { placing, entrants: stage.entrants } : null,
    isPaired: stage !== null && contestOf(stage.contest).pairing !== null,
    answer: revealed ? { word: written(round), meaning } : null,
  };
}

export interface Card extends Omit<Stage, 'secret' | 'spelling' | 'facts'> {
  readonly ranked: boolean;
  readonly length: number;
  readonly answer: Answer | null;
}

export function projectStage({ secret, spelling, facts, ...stage }: Stage): Card {
  const answer = stage.status === 'closed' ? { word: spelling ?? secret, meaning: facts.meaning } : null;
  return { ...stage, ranked: facts.ranked, length: lettersOf(secret).length, answer };
}

/** How far an entrant is, without a letter or its place. */
export interface Progress {
  readonly status: Status;
  readonly strikes: number;
  /** The share of the word that they can see. */
  readonly share: number;
}

export function progressOf(round: Round): Progress {
  const game = gameOf(round);
  const hidden = maskOf(game).filter((mark) => mark === null).length;
  return { status: round.status, strikes: missesOf(game).length, share: 1 - hidden / answerOf(round).length };
}

/** What the card of a contest with seats shows beside its stage. */
export interface Field {
  readonly names: ReadonlyMap<string, string>;
  /** Of those who have opened their board. */
  readonly progress: ReadonlyMap<string | null, Progress>;
  /** Once the ratings have moved. */
  readonly ratingOf: ((userId: string | null) => number) | null;
  /** The stage before, which was cancelled if its word was blocked. */
  readonly previous: Card | null;
  /** Which of the contest's words it is, from 1. */
  readonly wordNumber: number;
}
