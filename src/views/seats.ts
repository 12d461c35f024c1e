// What the cards of a duel and of a tournament have in common.
import { ButtonStyle } from 'discord.js';
import type { Row } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Seat } from '../rules/pairing.js';
import { kindOf } from '../rules/place.js';
import { actionId, type Button, button, lines, row } from './parts.js';
import type { Card, Field } from './projection.js';
import { nameOf, plain, relativeTime } from './text.js';

export const seatName = (t: Translate, { userId }: Seat, { names }: Field, limit?: number): string =>
  userId ? nameOf(userId, names, limit) : t('seats.erased');

export const lastWordLine = (t: Translate, { lastAnswer }: Field): string | null =>
  lastAnswer && t('seats.lastWord', { answer: plain(lastAnswer.word) });

export const inPlayLines = (t: Translate, { length, deadline }: Card): string =>
  lines(t('seats.play', { count: length }), t('board.paired.closes', { when: relativeTime(deadline) }));

export function winnerLine(t: Translate, { seats }: Card, around: Field): string | undefined {
  const winner = seats.find(({ isWinner }) => isWinner);
  return winner && t('seats.wins', { name: seatName(t, winner, around) });
}

export function ratingLine(t: Translate, seat: Seat, around: Field): string | null {
  const { userId, ratingChange: change } = seat;
  if (change === null || !userId || !around.ratingOf) return null;
  return `${seatName(t, seat, around)} **${around.ratingOf(userId)}** (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
}

export const myBoardButton = (t: Translate, { contest }: Card): Button =>
  button(t('controls.myBoard'), actionId('board', contest.id), ButtonStyle.Primary);

/** It ends the contest for everyone, so it keeps away from the other buttons. Without moderators, only a lobby has it. */
export const callOffRow = (t: Translate, { contest, placeId, waiting, position }: Card): Row[] =>
  kindOf(placeId).moderated || (waiting && position === 1)
    ? [row(button(t('controls.calloff'), actionId('calloff', contest.id)))]
    : [];
