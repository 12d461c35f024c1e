// A board whose round is over: how it went, the word, what was earned, and what to play next.
import { type APIEmbed, type APIEmbedField, ButtonStyle } from 'discord.js';
import type { ActionRow } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { isFormMode, type ModeEntry, modeOf } from '../rules/modes.js';
import { isPrivate } from '../rules/round.js';
import { MAX_CLUE_LENGTH } from './forms.js';
import { IDS } from './ids.js';
import { isModerated } from './keypad.js';
import { maskText } from './mask.js';
import { moreButton } from './menu.js';
import { button, COLOURS, field, lines, present, row } from './parts.js';
import { type Answer, type Board, MEANING_LENGTH, type Surroundings } from './projection.js';
import { sceneOf } from './scene.js';
import { scoreFields } from './scores.js';
import { nameOf, plain, relativeTime } from './text.js';

const VARIANTS = ['a', 'b', 'c', 'd', 'e'] as const;

/** A round keeps its title when it is drawn again, and the next of its Play again chain gets another. */
export function endingTitle(t: Translate, { status, seriesId, position, frame }: Board): string {
  if (frame.title) return frame.title;
  if (status === 'surrendered' || status === 'expired') return t(`board.title.${status}`);
  const first = Array.from(seriesId).reduce((sum, character) => sum + character.charCodeAt(0), 0);
  const variant = VARIANTS[(first + position) % VARIANTS.length] ?? 'a';
  return t(`board.title.${status === 'won' ? 'won' : 'lost'}.${variant}`);
}

export function endingEmbed(t: Translate, board: Board, around: Surroundings): APIEmbed {
  const { status, answer, clue, guesses } = board;
  const { thumbnail, art } = sceneOf(t, board, around);
  return {
    thumbnail,
    color: status === 'won' ? COLOURS.won : COLOURS.lost,
    title: endingTitle(t, board),
    description: lines(
      art,
      howItEnded(t, board, around),
      answer ? answerLine(t, answer, modeOf(board).keys) : maskText(board, around),
      board.frame.sequel,
    ),
    fields: present([
      clue && field(t('board.field.clue'), plain(clue, MAX_CLUE_LENGTH)),
      meaningField(t, answer),
      ...scoreFields(t, board, around),
      dailyField(t, around),
    ]),
    footer: guesses.length > 0 && !modeOf(board).teaches ? { text: t('board.thanks') } : undefined,
  };
}

function howItEnded(t: Translate, board: Board, { credits, names }: Surroundings): string {
  const { status, ranked, frame, setterId } = board;
  const solverId = status === 'won' && credits.length > 1 && board.guesses.at(-1)?.playerId;
  const quitter = !isPrivate(board) && credits.find(({ gaveUp }) => gaveUp);
  const isCounted = status === 'expired' && ranked && credits.length > 0;
  return lines(
    setterId && t('board.pickedBy', { name: nameOf(setterId, names) }),
    solverId && t('board.solvedBy', { name: nameOf(solverId, names) }),
    quitter && t('board.gaveUp', { name: nameOf(quitter.userId, names) }),
    isCounted && t(isPrivate(board) ? 'board.countedAsYourLoss' : 'board.countedAsLoss'),
    frame.line,
  );
}

/** The word is a heading on a line of its own, whether or not it was found. */
export const answerLine = (t: Translate, { word }: Answer, keys: ModeEntry['keys'] = 'letter'): string =>
  t(`board.${keys}.answer`, { answer: `\n### ${keys === 'digit' ? Array.from(word).join(' ') : plain(word)}` });

export const meaningField = (t: Translate, answer: Answer | null): APIEmbedField | null =>
  answer?.meaning ? field(t('board.field.meaning'), plain(answer.meaning, MEANING_LENGTH)) : null;

/** A heading and a line. A try may end after its day has. */
export const nextDaily = (t: Translate, { nextAt }: NonNullable<Surroundings['daily']>): [string, string] =>
  nextAt === null
    ? [t('board.daily.newDay'), t('board.daily.ready')]
    : [t('board.daily.used'), t('board.daily.next', { when: relativeTime(nextAt) })];

function dailyField(t: Translate, { daily }: Surroundings): APIEmbedField | null {
  if (!daily) return null;
  const [name, next] = nextDaily(t, daily);
  return field(name, lines(next, daily.streak > 0 && `🔥 ${t('units.days', { count: daily.streak })}`));
}

/** The custom id of Play again, where a round has that. */
function againId(board: Board, { credits }: Surroundings): string | null {
  const { id, mode, asked, setterId } = board;
  const { source, slot } = modeOf(board);
  if (slot === 'addressee') {
    // A finished round forgets whom it was for, unless they played.
    const playerId = board.addresseeId ?? credits.find(({ userId }) => userId !== setterId)?.userId;
    return setterId && playerId ? IDS.sendBack({ ...asked, previousId: id, setterId, playerId }) : null;
  }
  if (isFormMode(mode)) return IDS.compose({ ...asked, previousId: id, mode, addresseeId: null });
  return source === 'pool' ? IDS.again({ sessionId: id }) : null;
}

export function endButtons(t: Translate, board: Board, around: Surroundings): ActionRow {
  const { id, guesses, frame, answer } = board;
  const { source, keys, teaches } = modeOf(board);
  const canReview = answer && keys === 'letter' && guesses.length > 0 && !teaches;
  const isShown = board.status !== 'cancelled' && !board.hidden;
  const again = !frame.sequel && againId(board, around);
  const canShare = isShown && source === 'day' && !board.shared;
  return row(
    ...present([
      canShare && button(t('controls.share'), IDS.share({ roundId: id }), ButtonStyle.Primary),
      frame.next && button(frame.next.label, frame.next.customId, ButtonStyle.Primary),
      again && button(t('controls.again'), again, ButtonStyle.Primary),
      frame.beside && button(frame.beside.label, frame.beside.customId),
      canReview && button(t('controls.review'), IDS.review({ roundId: id })),
      moreButton(t, board.isReportable ? id : null),
      isShown &&
        board.holdsMembersText &&
        isModerated(board) &&
        button(t('controls.hide'), IDS.cancel({ sessionId: id })),
    ]),
  );
}
