// What players may know of a round. The secret is in `answer` alone, so a view cannot leak it by accident.
import { sentencesIn } from '../languages/language.js';
import { fold } from '../rules/alphabet.js';
import { type Frame, isRevealed } from '../rules/deal.js';
import type { Counts } from '../rules/digits.js';
import { expiryOf, holdsMembersText } from '../rules/endings.js';
import { answerOf, isHit, keysOf, type Mask, maskOf } from '../rules/engine.js';
import { type HintStep, hintTaken, nextHint } from '../rules/hints.js';
import { spacedLike } from '../rules/listed.js';
import { modeOf } from '../rules/modes.js';
import {
  addresseeOf,
  articleOf,
  type Candidate,
  factsOf,
  gameOf,
  givenLetterOf,
  guessesOf,
  learnersLanguageOf,
  type Options,
  optionsOf,
  type Round,
  setterOf,
  type WordFacts,
  written,
} from '../rules/round.js';
import { type Credit, lettersToFind } from '../rules/scoring.js';
import { withArticle } from '../rules/word.js';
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

type Public = 'id' | 'version' | 'mode' | 'status' | 'placeId' | 'alphabet' | 'seriesId' | 'position' | 'maxStrikes';

export interface Board
  extends Pick<Round, Public | 'hinterId' | 'hidden' | 'shared' | 'setAside'>, Omit<WordFacts, 'meaning'> {
  readonly mask: Mask;
  /** Stands before the mask. */
  readonly article: string | null;
  readonly learnersLanguage: string | null;
  readonly guesses: readonly { guess: string; hit: boolean; playerId: string | null }[];
  readonly setterId: string | null;
  readonly addresseeId: string | null;
  readonly holdsMembersText: boolean;
  readonly day: string | null;
  readonly clue: string | null;
  readonly counts: Counts | null;
  readonly asked: Options;
  /** Whether its meaning was shown from the start, and not as a hint. */
  readonly isPrompted: boolean;
  readonly nextHint: HintStep | null;
  readonly hintTaken: HintStep | null;
  readonly givenLetter: { readonly key: string; readonly takerId: string | null } | null;
  readonly hint: Hint | null;
  /** The count that is open, with its candidates. */
  readonly count: { readonly endsAt: number; readonly tally: readonly Candidate[] } | null;
  readonly expiresAt: number | null;
  /** How many letters or digits there are to find. */
  readonly length: number;
  /** How many different ones the players had to find, once that gives nothing away. */
  readonly toFind: number | null;
  /** What its dealer adds. */
  readonly frame: Omit<Frame, 'word'>;
  readonly answer: Answer | null;
  /** Whether it shows a word that was drawn, and not one that a member set. */
  readonly isReportable: boolean;
}

/** What a board shows that is not part of its round. */
export interface Surroundings {
  readonly names: ReadonlyMap<string, string>;
  readonly credits: readonly Credit[];
  /** The best of a Play again chain. */
  readonly leaders: readonly Pick<Credit, 'userId' | 'points'>[];
  /** For a try at the daily word that has ended. `nextAt` is null if the next word is already there. */
  readonly daily: { readonly streak: number; readonly nextAt: number | null } | null;
  readonly look: {
    readonly mask: string;
    readonly gentle: boolean;
    /** Addresses by picture name. */
    readonly pictures: ReadonlyMap<string, string> | null;
    /** Whether the text drawing stands in for a picture that is missing. */
    readonly textArt: boolean;
  };
}

export const strikesOn = (board: Board): number => board.guesses.filter((guess) => !guess.hit).length;

/** What a board depends on beside its round. */
interface Beside {
  readonly frame?: Frame;
  /** The place's own blocked words. */
  readonly blocked?: Blocklist;
  readonly tally?: readonly Candidate[];
}

export function project(round: Round, { frame = {}, blocked, tally = [] }: Beside = {}): Board {
  const { id, mode, placeId, alphabet, position, maxStrikes, hinted, hinterId, hidden, shared, secret, countAt } =
    round;
  const { word: sharedWord, ...added } = frame;
  const { category, topic, difficulty, ranked } = factsOf(round);
  const { meaning } = sharedWord ?? factsOf(round);
  const open = round.status === 'open';
  const revealed = isRevealed(round, frame);
  // The category "food" would give away the word "food".
  const unlessTelling = (label?: string | null): string | null =>
    label && (revealed || !fold(label.toLowerCase(), alphabet).includes(keysOf(round))) ? label : null;
  const given = givenLetterOf(round);
  const isPrompted = sharedWord ? hinted : optionsOf(round).prompt === true;
  const asHint = (text: string): Hint => (isPrompted ? { text, isTwin: false } : hintFor(text, secret, alphabet));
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
    seriesId: round.seriesId,
    position,
    maxStrikes,
    hinterId,
    hidden,
    shared,
    setAside: round.setAside,
    ranked,
    frame: added,
    version: round.version + (sharedWord?.version ?? 0),
    status: sharedWord?.status === 'cancelled' ? 'cancelled' : round.status,
    category: unlessTelling(category && categoryName(sentencesIn(alphabet.language), category)),
    topic: unlessTelling(topic),
    // A word that changes has no one difficulty.
    difficulty: open && modeOf(round).wordChanges ? null : difficulty,
    mask: maskOf(gameOf(round)),
    article: articleOf(round),
    learnersLanguage: learnersLanguageOf(round),
    guesses: guessesOf(round).map(({ guess, playerId }) => ({
      playerId,
      hit: isHit(round, guess),
      guess: asShown(guess),
    })),
    length: answerOf(round).length,
    toFind: revealed ? lettersToFind(round) : null,
    setterId: setterOf(round),
    addresseeId: addresseeOf(round),
    holdsMembersText: holdsMembersText(round, tally),
    day: round.source === 'day' ? round.day : null,
    clue: round.source === 'member' ? round.clue : null,
    counts: round.source === 'phrase' ? round.counts : null,
    asked: optionsOf(round),
    isPrompted,
    nextHint: nextHint(round),
    hintTaken: hintTaken(round),
    givenLetter: given ? { key: given.guess, takerId: given.playerId } : null,
    count:
      open && countAt ? { endsAt: countAt, tally: tally.map((one) => ({ ...one, guess: asShown(one.guess) })) } : null,
    hint: open && hinted && meaning ? asHint(clip(meaning, 2 * MEANING_LENGTH)) : null,
    expiresAt: expiryOf(round),
    isReportable: revealed && 'facts' in round && !modeOf(round).teaches,
    answer: revealed ? { word: withArticle(articleOf(round), written(round)), meaning } : null,
  };
}
