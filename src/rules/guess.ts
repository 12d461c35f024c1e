import { fold, lowered, MAX_TYPED_WORD, MAX_WORD_LENGTH, readWord, unquoted } from './alphabet.js';
import { digitValues } from './digits.js';
import { answerOf } from './engine.js';
import { holdOn } from './fairness.js';
import { lettersOf, readListed, spacedLike } from './listed.js';
import { modeOf } from './modes.js';
import { isRefusal, type Refusal } from './refusal.js';
import { addresseeOf, articleOf, isPrivate, type Move, type Round, setterOf } from './round.js';

export interface Attempt {
  readonly text: string;
  readonly playerId: string;
  readonly at: number;
}

/** Why this person cannot touch the round at all, if so. */
export function barrier(round: Round, playerId: string): Refusal | null {
  if (isPrivate(round) && round.starterId !== playerId) return { refused: 'not-yours' };
  if (round.setAside) return { refused: 'over', status: 'cancelled' };
  return round.status === 'open' ? null : { refused: 'over', status: round.status };
}

function guessingBarrier(round: Round, playerId: string): Refusal | null {
  const refusal = barrier(round, playerId);
  if (refusal) return refusal;
  if (setterOf(round) === playerId) return { refused: 'setter' };
  return (addresseeOf(round) ?? playerId) === playerId ? null : { refused: 'addressed' };
}

function wrongLength(round: Round, given: number): Refusal {
  return { refused: 'wrong-length', given, wanted: answerOf(round).length, keys: modeOf(round).keys };
}

/** Where a board shows an article, a guess may begin with it. Any other is dropped too, if what follows has the right length. */
function withoutArticle(round: Round, text: string): string {
  const article = articleOf(round);
  if (!article || text.length > MAX_TYPED_WORD) return text;
  const [, first, rest] = /^(\p{L}{1,3})[\s'’`´]+(.+)/u.exec(lowered(text, round.alphabet)) ?? [];
  return rest && (first === lettersOf(article) || lettersOf(rest).length === answerOf(round).length) ? rest : text;
}

/** One key or the whole secret. A letter that is spelt with two, such as œ, gives the key of each. */
function readGuesses(round: Round, typed: string): string[] | Refusal {
  const { alphabet } = round;
  const text = withoutArticle(round, unquoted(typed));
  if (modeOf(round).keys === 'digit') {
    return /^[\p{Nd}\s]+$/u.test(text) ? [digitValues(text)] : { refused: 'not-a-digit' };
  }
  // A phrase is solved by its letters alone, however they are spaced and punctuated.
  const isPhrase = round.secret.length > MAX_WORD_LENGTH || lettersOf(round.secret) !== round.secret;
  const letters = isPhrase && text.length <= MAX_TYPED_WORD ? lettersOf(lowered(text, alphabet)) : text;
  const read = (isPhrase ? readListed : readWord)(letters, alphabet);
  if ('word' in read) {
    const keys = fold(read.word, alphabet);
    return Object.hasOwn(alphabet.spellings, text.toLowerCase()) ? [...new Set(keys)] : [keys];
  }
  if (read.problem === 'too-long' || read.problem === 'long-phrase')
    return wrongLength(round, fold(letters, alphabet).length);
  return { refused: read.problem === 'other-script' ? 'other-alphabet' : 'not-a-letter', alphabet };
}

/** Turns what someone typed or tapped into moves. No refusal depends on whether a guess is right. */
export function readMoves(round: Round, { text, playerId, at }: Attempt, takeTurns: boolean): Move[] | Refusal {
  const guesses = guessingBarrier(round, playerId) ?? readGuesses(round, text);
  if (isRefusal(guesses)) return guesses;
  const misfit = guesses.find(({ length }) => length !== 1 && length !== answerOf(round).length);
  if (misfit) return wrongLength(round, misfit.length);
  const untried = guesses.filter((guess) => !round.moves.some((move) => move.guess === guess));
  if (untried.length === 0) return { refused: 'repeat', guess: spacedLike(round.secret, guesses.join('')) };
  return holdOn(round, playerId, at, takeTurns) ?? untried.map((guess) => ({ guess, playerId, at }));
}
