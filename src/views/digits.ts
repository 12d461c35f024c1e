import { type APIEmbedField, ButtonStyle } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Message } from '../discord/reply.js';
import {
  DIGITS,
  type DigitTurn,
  MAX_PHRASE_LENGTH,
  oddsAgainst,
  type Phrase,
  type PhraseProblem,
} from '../rules/digits.js';
import type { Counts } from '../rules/round.js';
import { button, COLOURS, field, figure, HIT, lines, MISS, present, row, spell } from './parts.js';
import { code, codeBlock, plain, plural } from './text.js';

export const DIGIT_BLANK = 'X';
export const PHRASE_FIELD = 'Phrase';

export function countFields({ special, uppercase, lowercase }: Counts, digits: number): APIEmbedField[] {
  return [
    figure('Special', special),
    figure('Uppercase', uppercase),
    figure('Lowercase', lowercase),
    figure('Digits', digits),
  ];
}

export const quotePhrase = (text: string, author: string): string => `${code(text, 800)} from **${plain(author, 32)}**`;

// A replay needs no storage: the phrase is public, and its digits fit a custom id once they are in hexadecimal.
// The leading 1 keeps leading zeros.
const replayId = ({ digits, counts }: Phrase): string =>
  customId('replay', BigInt(`1${digits}`).toString(16), ...[counts.special, counts.uppercase, counts.lowercase]);

export function readReplayId([packed = '', special, uppercase, lowercase]: string[]): Phrase | null {
  if (!/^[\da-f]+$/.test(packed)) return null;
  const counts = { special: Number(special), uppercase: Number(uppercase), lowercase: Number(lowercase) };
  return { digits: BigInt(`0x${packed}`).toString().slice(1), counts };
}

function position(mask: DigitTurn['mask'], remaining: readonly string[]): string {
  const hidden = mask.filter((mark) => mark === null).length;
  return `${codeBlock([spell(mask, DIGIT_BLANK)])}${plural(hidden, 'X')} left · remaining: ${remaining.join(' ') || 'none'}`;
}

export function digitsGame(
  phrase: Phrase,
  quote: string | undefined,
  game: { turns: DigitTurn[]; won: boolean },
): Message {
  const { turns, won } = game;
  const odds = oddsAgainst(turns.length);
  const description = [
    position(
      Array.from(phrase.digits, () => null),
      DIGITS,
    ),
    ...turns.map(({ guess, hit, mask, remaining }, n) =>
      lines(
        `${hit ? HIT : MISS} **Turn ${n + 1}: guess ${guess}, a ${hit ? 'hit' : 'miss'}**`,
        position(mask, remaining),
      ),
    ),
    lines(
      won ? 'No X is left, so the computer won.' : 'It ran out of chances, so the computer lost.',
      `Its odds were **1 in ${odds}**. The digits: ${Array.from(phrase.digits).join(' ')}`,
    ),
  ].join('\n\n');
  const fields = present([
    quote && field(PHRASE_FIELD, quote),
    ...countFields(phrase.counts, phrase.digits.length),
    figure('Chances', turns.length),
  ]);
  const outcome = won ? 'won' : 'lost';
  return {
    embeds: [{ title: `Digits: the computer ${outcome}`, color: COLOURS[outcome], description, fields }],
    components: [row(button('Play it again', replayId(phrase), ButtonStyle.Primary))],
  };
}

export function phraseProblem(problem: PhraseProblem): string {
  return problem.problem === 'no-digits'
    ? 'That phrase has no digits to guess. Try one like `Aug 18, 2002`.'
    : `That phrase has ${problem.length} characters, and the limit is ${MAX_PHRASE_LENGTH}.`;
}

export const ALL_TEN_DIGITS = 'That phrase has all ten digits, so nobody could miss. Leave at least one out.';
