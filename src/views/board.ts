import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import { MAX_WORD_LENGTH } from '../rules/letters.js';
import { type Mode, type Status, SUPPLIED_MODES } from '../rules/round.js';
import { type Board, strikesOn, type Surroundings } from './board-state.js';
import { countFields, DIGIT_BLANK } from './digits.js';
import { drawing } from './drawings.js';
import { controlsOf } from './keypad.js';
import { COLOURS, field, figure, HIT, lines, MISS, present, spell } from './parts.js';
import { scoreFields } from './scores.js';
import { pictureName, type Scene } from './stage.js';
import { codeBlock, nameOf, plain, plural, relativeTime } from './text.js';

export const MAX_CLUE_LENGTH = 200;

const GAMES: Record<Mode, string> = {
  together: 'Hangman',
  solo: 'Solo hangman',
  challenge: 'Challenge',
  daily: 'Daily word',
  evil: 'Evil hangman',
  digits: 'Secret digits',
  race: 'Race',
  racer: 'Race',
};

const ENDINGS: Record<Status, string> = {
  open: '',
  won: ': won! 🎉',
  lost: ': lost',
  surrendered: ': given up and lost',
  expired: ': lost, as time ran out',
  cancelled: ': cancelled',
  closed: ': closed',
};

export function boardMessage(board: Board, around: Surroundings): Message {
  const embed = board.status === 'cancelled' ? cancelledEmbed(board) : boardEmbed(board, around);
  // A finished round is stored without its players, so the drawing that still names the last one outranks a later one.
  const nameless = board.guesses.at(-1)?.playerId === null;
  return { embeds: [embed], components: controlsOf(board), version: board.version - (nameless ? 0.25 : 0) };
}

/** What is left of a board when a newer one is posted. It outranks its own version, but not the next move. */
export const shrunkBoard = (version: number): Message => ({
  content: '-# This round has a newer board below.',
  version: version + 0.5,
});

/** Shows nothing that a member supplied or guessed, since that may be why it was cancelled. */
export function cancelledEmbed({ mode }: Board): APIEmbed {
  const description = 'A moderator cancelled this round.';
  return { title: GAMES[mode] + ENDINGS.cancelled, description, color: COLOURS.neutral };
}

function boardEmbed(board: Board, around: Surroundings): APIEmbed {
  const { status, mode } = board;
  // A race that was finished early leaves its boards neither won nor lost.
  const outcome = status === 'open' || status === 'closed' ? 'open' : status === 'won' ? 'won' : 'lost';
  const scene: Scene = { gentle: around.look.gentle, strikes: strikesOn(board), limit: board.maxStrikes, outcome };
  const picture = around.look.pictures?.get(pictureName(scene));
  const marks = spell(board.mask, mode === 'digits' ? DIGIT_BLANK : around.look.mask);
  return {
    title: GAMES[mode] + ENDINGS[status],
    color: COLOURS[status === 'closed' ? 'neutral' : outcome],
    thumbnail: picture ? { url: picture } : undefined,
    description: lines(
      board.mask.length <= MAX_WORD_LENGTH ? `### \`${marks}\`` : codeBlock([marks]),
      facts(board, around),
      !picture && codeBlock(drawing(scene)),
      status === 'open' && board.guesses.length === 0 ? rules(board) : lastGuess(board, around),
      status === 'open' ? reminder(board) : verdict(board, around),
    ),
    fields: [...roundFields(board), ...scoreFields(board, around)],
  };
}

function facts({ mode, mask, category, difficulty, day, starterId }: Board, { names }: Surroundings): string {
  return present([
    plural(mask.length, mode === 'digits' ? 'digit' : 'letter'),
    category && plain(category, 40),
    difficulty,
    day,
    SUPPLIED_MODES.includes(mode) && starterId && `set by **${nameOf(starterId, names)}**`,
  ]).join(' · ');
}

function rules({ mode, maxStrikes }: Board): string {
  return lines(
    mode === 'digits'
      ? 'Tap a digit to reveal it wherever it is in the phrase.'
      : 'Tap a letter, or Solve the whole word.',
    `A miss is a strike, and ${maxStrikes === 1 ? 'one strike loses' : `${maxStrikes} strikes lose`}.`,
  );
}

function reminder({ mode, deadline }: Board): string | null {
  if (mode === 'evil') return '😈 Evil mode: I swap my word whenever it still fits all I have said.';
  return deadline === null ? null : `⏱️ The race closes ${relativeTime(deadline)}.`;
}

function lastGuess({ mode, guesses }: Board, { names }: Surroundings): string | null {
  const last = guesses.at(-1);
  if (!last) return null;
  const who = last.playerId ? `**${nameOf(last.playerId, names)}** guessed` : 'The last guess was';
  const secret = mode === 'digits' ? 'the phrase' : 'the word';
  const relation = `${last.hit ? 'is' : 'is not'}${last.guess.length === 1 ? ' in' : ''}`;
  return `${last.hit ? HIT : MISS} ${who} **${last.guess.toUpperCase()}**: it ${relation} ${secret}.`;
}

function verdict({ mode, answer }: Board, { place }: Surroundings): string {
  if (!answer) return 'The word stays hidden until the race closes.';
  return lines(
    mode === 'digits'
      ? `The digits were **${Array.from(answer.word).join(' ')}**.`
      : `The word was **${answer.word}**.`,
    place && `You placed **${place.rank}** of ${place.of}.`,
  );
}

function roundFields(board: Board): APIEmbedField[] {
  const { counts, clue, hint, answer, guesses } = board;
  const guessed = guesses.map(({ guess, hit }) => (hit ? `**${guess}**` : MISS + guess));
  return present([
    figure('Strikes', `${strikesOn(board)}/${board.maxStrikes}`),
    figure('Guessed', guessed.join(' ').toUpperCase() || '—'),
    ...(counts ? countFields(counts, board.mask.length) : []),
    clue && field('Clue', plain(clue, MAX_CLUE_LENGTH)),
    hint && field('Hint', plain(hint, 300)),
    meaningField(answer),
  ]);
}

export const meaningField = (answer: Board['answer']): APIEmbedField | null =>
  answer?.meaning ? field('Meaning', plain(answer.meaning, 300)) : null;
