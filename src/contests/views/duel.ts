// A duel's card: the offer, both players' progress, and the result.
import { type APIEmbed, ButtonStyle } from 'discord.js';
import type { Message, ActionRow } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { contestOf, stageCount } from '../../rules/contests/contest.js';
import type { Seat } from '../../rules/contests/pairing.js';
import { isOpen } from '../../rules/contests/stage.js';
import { takenDownEmbed } from '../../views/board.js';
import { answerLine, meaningField } from '../../views/ending.js';
import { CONTEST_IDS } from './ids.js';
import { moreButton } from '../../views/menu.js';
import { button, COLOURS, field, lines, present, row } from '../../views/parts.js';
import type { Card, SeatedCard } from './projection.js';
import {
  callOffRow,
  erasedLine,
  inPlayLines,
  lastWordLine,
  myBoardButton,
  ratingLine,
  seatName,
  unratedLine,
  verdictLine,
  winnerLine,
} from './seats.js';
import { bar, relativeTime } from '../../views/text.js';

const BAR_LENGTH = 8;

export function duelMessage(t: Translate, card: SeatedCard): Message {
  const isOffer = card.phase === 'gathering' || card.phase === 'neverBegan';
  const embed = isOffer ? offerEmbed(t, card) : playEmbed(t, card);
  return { embeds: [embed], components: controls(t, card), edition: { version: card.version, form: 'full' } };
}

function offerEmbed(t: Translate, card: SeatedCard): APIEmbed {
  const { phase, contest, startedAt, deadline } = card;
  const [challenger = '', invited] = card.seats.map((seat) => seatName(t, seat, card));
  const game = t(`modes.${contest.kind}.title`);
  if (phase === 'neverBegan') {
    const hasLapsed = deadline - startedAt >= (contestOf(contest).pairing?.entryMs ?? 0);
    return { title: game, color: COLOURS.neutral, description: t(hasLapsed ? 'duel.lapsed' : 'duel.declined') };
  }
  const description = lines(
    invited ? t('duel.offer', { challenger, invited }) : t('duel.openOffer', { challenger }),
    t('duel.bestOf', { count: stageCount(contest) }),
    t('duel.rules'),
    t('duel.lapses', { when: relativeTime(deadline) }),
    unratedLine(t, card),
  );
  return { title: game, color: COLOURS.open, description };
}

function playerLines(t: Translate, card: SeatedCard, seat: Seat): string {
  const progress = card.progress.get(seat.userId);
  const name = `**${seatName(t, seat, card)}** · ${t('units.words', { count: seat.wins })}`;
  if (!progress) return lines(name, t(isOpen(card) ? 'duel.state.away' : 'duel.state.absent'));
  const { status, share, strikes } = progress;
  const state = t(
    status === 'won' ? 'duel.state.solved' : status === 'open' ? 'duel.state.playing' : 'duel.state.unsolved',
  );
  return lines(name, `${bar(share, BAR_LENGTH)} ${t('units.strikes', { count: strikes })} · ${state}`);
}

function playEmbed(t: Translate, card: SeatedCard): APIEmbed {
  const { phase, seats, contest, answer } = card;
  const [game, words] = [t(`modes.${contest.kind}.title`), stageCount(contest)];
  if (phase === 'cancelled') return takenDownEmbed(t, game, 'cancelled', card.placeId);
  const players = field(t('duel.players'), lines(...seats.map((seat) => playerLines(t, card, seat))));
  if (!answer) {
    const title = words > 1 ? t('card.wordOf', { game, position: card.wordNumber, words }) : game;
    return {
      title,
      color: COLOURS.open,
      description: lines(lastWordLine(t, card), inPlayLines(t, card)),
      fields: [players],
    };
  }
  const winner = winnerLine(t, card);
  const ratings = lines(...seats.map((seat) => ratingLine(t, seat, card)));
  return {
    title: t('seats.over', { game }),
    color: winner ? COLOURS.won : COLOURS.neutral,
    description: lines(verdictLine(t, card), answerLine(t, answer), erasedLine(t, card), t('board.thanks')),
    fields: present([meaningField(t, answer), players, ratings && field(t('ranks.stats.rating'), ratings)]),
  };
}

function controls(t: Translate, card: Card): ActionRow[] {
  const { phase, contest } = card;
  const tap = (action: 'accept' | 'decline' | 'rematch') =>
    button(
      t(`controls.${action}`),
      CONTEST_IDS[action]({ contestId: contest.id }),
      action === 'decline' ? undefined : ButtonStyle.Primary,
    );
  if (phase === 'gathering') return [row(tap('accept'), tap('decline'))];
  if (phase === 'closed') return [row(tap('rematch'), moreButton(t, card.id))];
  return isOpen(card) ? [row(myBoardButton(t, card)), ...callOffRow(t, card)] : [row(moreButton(t))];
}
