// What players may know of a round or a stage. The secret is in `answer` alone, so a view cannot leak it by accident.
import { isRevealed, type Stage } from '../rules/contest.js';
import type { Counts } from '../rules/digits.js';
import { expiryOf } from '../rules/endings.js';
import { isHit, type Mask, maskOf } from '../rules/engine.js';
import { offersHint } from '../rules/guess.js';
import { modeOf } from '../rules/modes.js';
import { factsOf, gameOf, type Round, setterOf, type WordFacts } from '../rules/round.js';
import type { Blocklist } from '../words/blocklist.js';
import { conceal } from '../words/hint.js';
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
  readonly askedStrikes: number | null;
  readonly offersHint: boolean;
  readonly hint: string | null;
  readonly expiresAt: number | null;
  /** The deadline of its stage, while that is open. */
  readonly closesAt: number | null;
  readonly placed: { readonly placing: number; readonly entrants: number } | null;
  readonly answer: Answer | null;
}

export const strikesOn = (board: Board): number => board.guesses.filter((guess) => !guess.hit).length;

export function project(round: Round, stage: Stage | null = null, blocked?: Blocklist): Board {
  const { id, mode, placeId, alphabet, position, maxStrikes, hinted, hidden, shared, secret } = round;
  const { meaning, category, difficulty, ranked } = stage?.facts ?? factsOf(round);
  const open = round.status === 'open';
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
    category: !isRevealed(round, stage) && category?.includes(secret) ? null : category,
    difficulty: open && modeOf(round).beforeGuess ? null : difficulty,
    mask: maskOf(gameOf(round)),
    guesses: round.moves.map(({ guess, playerId }) => {
      const hit = isHit(round, guess);
      // A wrong word may have been blocked since it was played.
      return { playerId, hit, guess: !hit && guess.length > 1 && blocked?.has(guess) ? '•••' : guess };
    }),
    setterId: setterOf(round),
    day: round.source === 'day' ? round.day : null,
    clue: round.source === 'member' ? round.clue : null,
    counts: round.source === 'phrase' ? round.counts : null,
    askedStrikes: 'options' in round ? round.options.strikes : null,
    offersHint: offersHint(round),
    hint: open && hinted && meaning ? conceal(clip(meaning, 2 * MEANING_LENGTH), secret, alphabet) : null,
    expiresAt: expiryOf(round),
    closesAt: stage?.status === 'open' ? stage.deadline : null,
    placed: stage && placing ? { placing, entrants: stage.entrants } : null,
    answer: isRevealed(round, stage) ? { word: secret, meaning } : null,
  };
}

export interface Card extends Omit<Stage, 'secret' | 'facts'> {
  readonly length: number;
  readonly answer: Answer | null;
}

export function projectStage({ secret, facts, ...stage }: Stage): Card {
  const answer = stage.status === 'closed' ? { word: secret, meaning: facts.meaning } : null;
  return { ...stage, length: secret.length, answer };
}
