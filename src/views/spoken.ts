// A board in plain sentences, for a screen reader. Nothing here is told by a symbol, a colour or formatting.
import type { Translate } from '../languages/catalogue.js';
import { modeOf } from '../rules/modes.js';
import { countFields } from './digits.js';
import { endingTitle, nextDaily } from './ending.js';
import { MAX_CLUE_LENGTH } from './forms.js';
import { present } from './parts.js';
import { type Board, MEANING_LENGTH, strikesOn, type Surroundings } from './projection.js';
import { plain, relativeTime } from './text.js';

const MOST_CANDIDATES = 3;

interface Reader {
  readonly id: string;
  /** Whether the board is the answer to a guess of theirs. */
  readonly hasJustPlayed: boolean;
}

// For our own sentences, which were written to be looked at.
const unbolded = (text: string): string => text.replaceAll('**', '');
const unadorned = (text: string): string => unbolded(text).replace(/\p{Extended_Pictographic}\ufe0f? ?/gu, '');

/** Other punctuation is left out, as nobody has to guess it. */
function markName(t: Translate, mark: string | null): string | null {
  if (mark === null) return t('spoken.blank');
  if (mark === ' ' || mark === '-') return t(mark === ' ' ? 'spoken.gap' : 'spoken.hyphen');
  return /[\p{L}\d]/u.test(mark) ? mark.toUpperCase() : null;
}

/** A screen reader pauses at a full stop. */
const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

export function spokenBoard(t: Translate, board: Board, around: Surroundings, reader: Reader): string {
  if (board.setAside) return t('board.setAside');
  if (board.status === 'cancelled' || board.hidden) return t(`board.byAnyone.${board.hidden ? 'hidden' : 'cancelled'}`);
  const last = board.guesses.at(-1);
  const result = `spoken.${reader.hasJustPlayed ? 'own' : 'last'}.${last?.hit ? 'hit' : 'miss'}` as const;
  return present([
    last && t(result, { guess: last.guess.toUpperCase() }),
    ...(board.status === 'open' ? position(t, board, reader) : ending(t, board, around, reader)),
    ...unadorned(board.frame.line ?? '').split('\n'),
    board.frame.sequel,
  ])
    .map(sentence)
    .join(' ');
}

/** What stays the same is said only when the board is opened, and not after each guess. */
function position(t: Translate, board: Board, { hasJustPlayed }: Reader): string[] {
  const { mask, guesses, category, topic, clue, counts, hint, givenLetter, count } = board;
  const { keys } = modeOf(board);
  const misses = guesses.filter(({ hit }) => !hit).map(({ guess }) => guess.toUpperCase());
  const leading = count?.tally.slice(0, MOST_CANDIDATES).map(({ guess }) => guess.toUpperCase()) ?? [];
  const clues = [
    category && t('spoken.topic', { topic: plain(present([category, topic]).join(', '), 80) }),
    ...(counts ? countFields(t, counts, mask.length).map(({ name, value }) => `${name}: ${value}`) : []),
    clue && unbolded(t('board.clue', { text: plain(clue, MAX_CLUE_LENGTH) })),
    hint && unbolded(t('board.meaning', { text: plain(hint.text, MEANING_LENGTH) })),
    givenLetter && t('spoken.given', { letter: givenLetter.key.toUpperCase() }),
  ];
  return present([
    ...(hasJustPlayed ? [] : clues),
    t('spoken.word', {
      length: t(`board.${keys}.length`, { count: board.length }),
      marks: present([board.article, ...mask.map((mark) => markName(t, mark))]).join(', '),
    }),
    misses.length > 0 && t(`spoken.misses.${keys}`, { misses: misses.join(', ') }),
    t('spoken.strikesLeft', { count: board.maxStrikes - strikesOn(board) }),
    count && t('spoken.votes', { leading: leading.join(', '), when: relativeTime(count.endsAt) }),
  ]);
}

function ending(t: Translate, board: Board, { credits, daily }: Surroundings, reader: Reader): string[] {
  const { answer } = board;
  const { points = 0, badges = [] } = credits.find(({ userId }) => userId === reader.id) ?? {};
  return present([
    unadorned(endingTitle(t, board)),
    answer && t(`board.${modeOf(board).keys}.answer`, { answer: plain(answer.word) }),
    answer?.meaning && unbolded(t('board.meaning', { text: plain(answer.meaning, MEANING_LENGTH) })),
    points > 0 && t('spoken.points', { points: t('units.points', { count: points }) }),
    ...badges.map((badge) => t('spoken.badge', { name: t(`badges.${badge}.name`) })),
    ...(daily ? nextDaily(t, daily) : []),
  ]);
}
