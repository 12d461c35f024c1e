import { type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { type Counts, DIGITS, type DigitTurn, oddsAgainst, type Phrase } from '../rules/digits.js';
import { IDS } from './ids.js';
import { hideButton } from './keypad.js';
import { moreButton } from './menu.js';
import { button, COLOURS, field, figure, HIT, lines, MISS, present, row, spell } from './parts.js';
import { code, codeBlock, plain } from './text.js';

export const DIGIT_BLANK = 'X';

export function countFields(t: Translate, { special, uppercase, lowercase }: Counts, digits: number): APIEmbedField[] {
  return [
    figure(t('digits.field.special'), special),
    figure(t('digits.field.uppercase'), uppercase),
    figure(t('digits.field.lowercase'), lowercase),
    figure(t('digits.field.digits'), digits),
  ];
}

function position(t: Translate, mask: DigitTurn['mask'], remaining: readonly string[]): string {
  const count = mask.filter((mark) => mark === null).length;
  return (
    codeBlock([spell(mask, DIGIT_BLANK)]) + t('digits.left', { count, digits: remaining.join(' ') || t('digits.none') })
  );
}

export interface DigitsGame extends Phrase {
  readonly placeId: string;
  /** The stored phrase's. */
  readonly id: string;
  readonly text: string;
  readonly authorName: string;
  readonly turns: readonly DigitTurn[];
  readonly won: boolean;
}

/** All in fields, which alone can put the counts side by side above the game. */
export function digitsMessage(t: Translate, game: DigitsGame): Message {
  const { placeId, id, text, authorName, digits, counts, turns, won } = game;
  const outcome = won ? 'won' : 'lost';
  const marks = Array.from(digits);
  const odds = t('digits.odds', { odds: oddsAgainst(turns.length), digits: marks.join(' ') });
  const fields = [
    field(t('digits.field.phrase'), t('digits.quote', { phrase: code(text, 800), name: plain(authorName, 32) })),
    ...countFields(t, counts, digits.length),
    figure(t('digits.field.chances'), turns.length),
    field(
      t('digits.field.start'),
      position(
        t,
        marks.map(() => null),
        DIGITS,
      ),
    ),
    ...turns.map(({ guess, hit, mask, remaining }, n) =>
      field(
        `${hit ? HIT : MISS} ${t(hit ? 'digits.hit' : 'digits.miss', { turn: n + 1, guess })}`,
        position(t, mask, remaining),
      ),
    ),
    field(t('digits.field.result'), lines(t(`digits.${outcome}`), odds, t('board.thanks'))),
  ];
  const again = button(t('controls.replay'), IDS.phrase({ phraseId: id }), ButtonStyle.Primary);
  return {
    embeds: [{ title: t(`digits.title.${outcome}`), color: COLOURS[outcome], fields }],
    components: [row(...present([again, moreButton(t), hideButton(t, placeId, id)]))],
  };
}
