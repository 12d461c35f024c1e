// What the cards of a duel and of a tournament have in common.
import { ButtonStyle } from 'discord.js';
import type { Message, ActionRow } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import type { Contest } from '../../rules/contests/contest.js';
import { type Seat, stillIn } from '../../rules/contests/pairing.js';
import { kindOf } from '../../rules/place.js';
import { CONTEST_IDS } from './ids.js';
import { IDS } from '../../views/ids.js';
import { type Button, button, lines, row } from '../../views/parts.js';
import type { Card, SeatedCard } from './projection.js';
import { nameOf, plain, relativeTime } from '../../views/text.js';

export const seatName = (t: Translate, { userId }: Seat, { names }: SeatedCard): string =>
  userId ? nameOf(userId, names) : t('seats.erased');

export const lastWordLine = (t: Translate, { previous }: SeatedCard): string | null =>
  previous && (previous.answer ? t('seats.lastWord', { answer: plain(previous.answer.word) }) : t('seats.replaced'));

export const unratedLine = (t: Translate, { ranked }: Card): string | false => !ranked && `-# ${t('seats.unrated')}`;

export const inPlayLines = (t: Translate, { length, deadline }: Card): string =>
  lines(t('seats.play', { count: length }), t('board.paired.closes', { when: relativeTime(deadline) }));

export function winnerLine(t: Translate, card: SeatedCard): string | undefined {
  const winner = card.seats.find(({ isWinner }) => isWinner);
  return winner && t('seats.wins', { name: seatName(t, winner, card) });
}

/** How a contest that was played to its end came out. It is a draw if all of its players are out after playing its last word. */
export function verdictLine(t: Translate, card: SeatedCard): string {
  const isDraw = stillIn(card.seats).length === 0 && card.progress.size === card.seats.length;
  return winnerLine(t, card) ?? t(isDraw ? 'duel.draw' : 'seats.noWinner');
}

export const signed = (change: number): string => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

export function ratingLine(t: Translate, seat: Seat, card: SeatedCard): string | null {
  const { userId, ratingChange: change } = seat;
  if (!change || !userId || !card.ratingOf) return null;
  return `${seatName(t, seat, card)} **${card.ratingOf(userId)}** (${signed(change)})`;
}

/** Says why a contest that has its winner moved fewer ratings than it would have. */
export const erasedLine = (t: Translate, { seats, ranked }: Card): string | false =>
  ranked &&
  seats.some(({ isWinner }) => isWinner) &&
  seats.some(({ userId }) => !userId) &&
  `-# ${t('seats.erasedUnrated')}`;

export const myBoardButton = (t: Translate, { contest }: Card): Button =>
  button(t('controls.myBoard'), CONTEST_IDS.board({ contestId: contest.id, after: null }), ButtonStyle.Primary);

/** It ends the contest for everyone, so it keeps away from the other buttons. Without moderators, only a lobby has it. */
export const callOffRow = (t: Translate, { contest, placeId, phase }: Card): ActionRow[] =>
  kindOf(placeId).moderated || phase === 'gathering'
    ? [row(button(t('controls.calloff'), CONTEST_IDS.calloff({ contestId: contest.id })))]
    : [];

export function confirmCallOff(t: Translate, { id: contestId }: Contest): Message {
  const confirm = button(t('controls.abandon'), CONTEST_IDS.abandon({ contestId }), ButtonStyle.Danger);
  return {
    content: t('seats.confirmCallOff'),
    components: [row(confirm, button(t('controls.resume'), IDS.resume({})))],
  };
}
