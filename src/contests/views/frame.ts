// What a stage adds to an entrant's own board.
import type { Translate } from '../../languages/catalogue.js';
import { contestOf, stageCount } from '../../rules/contests/contest.js';
import { type Entrant, placeAmong } from '../../rules/contests/entrant.js';
import { isExcused, isOpen } from '../../rules/contests/stage.js';
import type { Frame } from '../../rules/deal.js';
import type { Round } from '../../rules/round.js';
import { lines } from '../../views/parts.js';
import { relativeTime } from '../../views/text.js';
import { CONTEST_IDS } from './ids.js';
import type { Card, SeatedCard } from './projection.js';
import { erasedLine, ratingLine, signed, verdictLine } from './seats.js';

/** A board must not learn its word from here, so the views see only this much of a round. */
type Own = Pick<Round, 'mode' | 'status' | 'starterId'> & Partial<Record<'placing' | 'ratingChange', number | null>>;

type NumberedCard = Card & Pick<SeatedCard, 'wordNumber'>;

/** `standings` are those of a match after this stage. */
export function raceFrame(t: Translate, card: Card, own: Own, standings: readonly Entrant[]): Frame {
  const { contest, position, phase, deadline, entrants } = card;
  const { mode, status, placing, ratingChange, starterId } = own;
  const customId = CONTEST_IDS.onward({ contestId: contest.id, after: position });
  const next = position < stageCount(contest) ? { label: t('controls.onward'), customId } : undefined;
  if (phase === 'cancelled') return { next };
  if (status === 'open') return { line: t('board.closes', { when: relativeTime(deadline) }) };
  if (isOpen(card)) return { next, line: lines(status !== 'won' && t('board.staysHidden'), t('board.paidAtClose')) };
  const overall = placeAmong(standings, starterId);
  const excused = isExcused(card, own);
  const line = lines(
    excused && t('card.interrupted'),
    placing ? t('board.placed', { placing, entrants }) : null,
    ratingChange ? `${t('ranks.stats.rating')} · **${signed(ratingChange)}**` : null,
    overall && t('board.placedOverall', overall),
  );
  return { next, line, title: excused ? t('seats.over', { game: t(`modes.${mode}.title`) }) : undefined };
}

/** `afterwards` is the contest as it stands now, once this stage has ended. */
export function pairedFrame(t: Translate, card: NumberedCard, own: Own, afterwards: SeatedCard | null): Frame {
  const { contest, position, phase, deadline, seats } = card;
  const { mode, status, placing, starterId } = own;
  const next = { label: t('controls.onward'), customId: CONTEST_IDS.board({ contestId: contest.id, after: position }) };
  if (phase === 'cancelled') return afterwards && isOpen(afterwards) ? { next, line: t('seats.replaced') } : {};
  const score = scoreLine(t, card, starterId);
  if (status === 'open') return { line: lines(score, t('board.paired.closes', { when: relativeTime(deadline) })) };

  // Solving a word is not yet winning a pairing.
  const isPlayedOut = status === 'won' || status === 'lost';
  const title = isPlayedOut ? t(`board.paired.title.${status}`, { game: t(`modes.${mode}.title`) }) : undefined;
  if (!afterwards) {
    const isFinal = contestOf(contest).pairing?.isFinal(seats, stageCount(contest) - card.wordNumber);
    const line = lines(status !== 'won' && t('board.paired.staysHidden'), t('board.paired.paidAtClose'), score);
    return { title, line, next: isFinal ? undefined : next };
  }
  const seat = seats.find(({ userId }) => userId === starterId);
  const placed = placing ? t(placing === 1 ? 'board.paired.won' : 'board.paired.lost') : null;
  const goesOn = seat?.outAt === null && !seat.isWinner;
  const isKnockedOut = !score && seat?.outAt === position;
  const line = lines(
    placed,
    score,
    isKnockedOut && t('tournament.out'),
    afterwards.phase === 'closed' && outcomeLines(t, afterwards, starterId),
  );
  return { title, line, next: goesOn ? next : undefined };
}

/** Where two play several words against each other: which word this is, and how many each has taken. */
function scoreLine(t: Translate, { contest, seats, wordNumber }: NumberedCard, playerId: string | null): string | null {
  if (contestOf(contest).pairing?.card !== 'head-to-head') return null;
  const winsOf = (isOwn: boolean): number => seats.find(({ userId }) => (userId === playerId) === isOwn)?.wins ?? 0;
  return t('duel.score', { position: wordNumber, words: stageCount(contest), own: winsOf(true), rival: winsOf(false) });
}

/** How the contest ended, for a player who may not be able to see its card. */
function outcomeLines(t: Translate, card: SeatedCard, playerId: string | null): string {
  const seat = card.seats.find(({ userId }) => userId === playerId);
  const rating = seat && ratingLine(t, seat, card);
  return lines(verdictLine(t, card), rating && `${t('ranks.stats.rating')} · ${rating}`, erasedLine(t, card));
}
