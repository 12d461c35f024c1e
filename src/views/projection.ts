// What players may know of a round or a stage. The secret is in `answer` alone, so a view cannot leak it by accident.
import { sentencesIn } from '../languages/language.js';
import { fold } from '../rules/alphabet.js';
import { isRevealed, optionsOf, type Placed, type Stage, stageCount } from '../rules/contest.js';
import type { Counts } from '../rules/digits.js';
import { expiryOf } from '../rules/endings.js';
import { answerOf, isHit, keysOf, type Mask, maskOf } from '../rules/engine.js';
import { offersHint } from '../rules/guess.js';
import { lettersOf, spacedLike } from '../rules/listed.js';
import { modeOf } from '../rules/modes.js';
import { factsOf, gameOf, type Options, type Round, setterOf, type WordFacts, written } from '../rules/round.js';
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

export interface Board extends Pick<Round, Public | 'hinted' | 'hidden' | 'shared'>, Omit<WordFacts, 'meaning'> {
  readonly mask: Mask;
  readonly guesses: readonly { guess: string; hit: boolean; playerId: string | null }[];
  readonly setterId: string | null;
  readonly day: string | null;
  readonly clue: string | null;
  readonly counts: Counts | null;
  readonly asked: Options;
  readonly offersHint: boolean;
  readonly hint: Hint | null;
  readonly expiresAt: number | null;
  /** The deadline of its stage, while that is open. */
  readonly closesAt: number | null;
  readonly placed: Placed | null;
  /** How many letters or digits there are to find. */
  readonly length: number;
  /** The contest that dealt it or that it practises. */
  readonly seriesId: string;
  /** Whether its contest has another word to come. */
  readonly goesOn: boolean;
  readonly answer: Answer | null;
}

export const strikesOn = (board: Board): number => board.guesses.filter((guess) => !guess.hit).length;

export function project(round: Round, stage: Stage | null = null, blocked?: Blocklist): Board {
  const { id, mode, placeId, alphabet, position, maxStrikes, hinted, hidden, shared, secret } = round;
  const { meaning, category, difficulty, ranked } = stage?.facts ?? factsOf(round);
  const open = round.status === 'open';
  const revealed = isRevealed(round, stage);
  const topic = category && categoryName(sentencesIn(alphabet.language), category);
  const placing = round.source === 'stage' ? round.placing : null;
  return {
    id,
    mode,
    placeId,
    alphabet,
    position,
    maxStrikes,
    hinted,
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
    guesses: round.moves.map(({ guess, playerId }) => {
      const hit = isHit(round, guess);
      const shown = spacedLike(secret, guess);
      // A wrong word may have been blocked since it was played.
      return { playerId, hit, guess: !hit && guess.length > 1 && blocked?.has(shown) ? '•••' : shown };
    }),
    length: answerOf(round).length,
    seriesId: round.seriesId,
    goesOn: stage !== null && position < stageCount(stage.contest),
    setterId: setterOf(round),
    day: round.source === 'day' ? round.day : null,
    clue: round.source === 'member' ? round.clue : null,
    counts: round.source === 'phrase' ? round.counts : null,
    asked: optionsOf(stage ?? round),
    offersHint: offersHint(round),
    hint: open && hinted && meaning ? hintFor(clip(meaning, 2 * MEANING_LENGTH), secret, alphabet) : null,
    expiresAt: expiryOf(round),
    closesAt: stage?.status === 'open' ? stage.deadline : null,
    placed: stage && placing ? { placing, entrants: stage.entrants } : null,
    answer: revealed ? { word: written(round), meaning } : null,
  };
}

export interface Card extends Omit<Stage, 'secret' | 'spelling' | 'facts'> {
  readonly length: number;
  readonly answer: Answer | null;
}

export function projectStage({ secret, spelling, facts, ...stage }: Stage): Card {
  const answer = stage.status === 'closed' ? { word: spelling ?? secret, meaning: facts.meaning } : null;
  return { ...stage, length: lettersOf(secret).length, answer };
}
