// Looks back on a round: each guess beside the best one, and how the points came about.
import type { APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { DEFAULT_STRIKES, modeOf } from '../rules/modes.js';
import { type Credit, LOSS_FACTOR, MISS_SHARE, worthOf } from '../rules/scoring.js';
import type { Review } from '../solver/review.js';
import { categoryName } from '../words/categories.js';
import { chanceOf } from './computer.js';
import { reportButton } from './feedback.js';
import { COLOURS, field, HIT, lines, MISS, present, row } from './parts.js';
import type { Board, Surroundings } from './projection.js';
import { bestFirst, TOP_FIVE } from './scores.js';
import { code, nameOf, percent, plain, some } from './text.js';

interface Reviewed {
  readonly review: Review;
  /** The name of the list that it was judged against. */
  readonly list: string | null;
  readonly reader: { readonly id: string; readonly name: string };
}

export function reviewMessage(t: Translate, board: Board, around: Surroundings, reviewed: Reviewed): Message {
  const { review, list } = reviewed;
  const { steps, computer } = review;
  const account = steps.map(({ hit, chance, best, wordsLeft }, turn) => {
    const [own, highest] = [chanceOf(t, chance), chanceOf(t, best.chance)];
    const guess = board.guesses[turn]?.guess.toUpperCase() ?? '';
    const advice =
      own === highest
        ? t('computer.review.wasBest')
        : t('computer.review.best', { letter: best.letter.toUpperCase(), chance: highest });
    return lines(
      `${hit ? HIT : MISS} ${t('computer.review.chance', { guess, chance: own })}`,
      `-# ${advice} · ${t('computer.review.left', { count: wordsLeft })}`,
    );
  });
  const ending = `${computer.won ? 'won' : 'lost'}${modeOf(board).wordChanges ? 'Still' : ''}` as const;
  const description = [
    list ? t('computer.review.aboutList', { list: code(categoryName(t, list)) }) : t('computer.review.about'),
    lines(...account),
    t(`computer.review.${ending}`, { strikes: t('units.strikes', { count: computer.strikes }) }),
  ].join('\n\n');
  const title = t('computer.review.title', { word: plain(board.answer?.word ?? '') });
  const fields = around.credits.length > 0 ? pointsFields(t, board, around, reviewed.reader) : [];
  const components = board.isReportable ? [row(reportButton(t, board.id))] : [];
  return { embeds: [{ title, color: COLOURS.neutral, description, fields }], components };
}

/** The reader's own part comes first, so that it shows in any crowd. */
function pointsFields(t: Translate, board: Board, around: Surroundings, reader: Reviewed['reader']): APIEmbedField[] {
  const names = new Map(around.names).set(reader.id, reader.name);
  const isOwn = ({ userId }: Credit): number => Number(userId === reader.id);
  const credits = bestFirst(around.credits).sort((a, b) => isOwn(b) - isOwn(a));
  const parts = credits
    .slice(0, TOP_FIVE)
    .map(({ userId, points, credited, found, misses }) =>
      present([
        `${nameOf(userId, names)} **${points > 0 ? '+' : ''}${points}**`,
        board.toFind !== null && t('board.found', { found, all: board.toFind }),
        misses > 0 && t('units.strikes', { count: misses }),
        board.ranked && credited < points && t('board.credited', { credited }),
      ]).join(' · '),
    );
  return [
    field(t('board.field.points'), lines(...some(t, parts, TOP_FIVE, credits.length))),
    field(t('board.worth.title'), pointsExplained(t, board)),
  ];
}

/** Each step from the word's worth to a player's points. */
function pointsExplained(t: Translate, board: Board): string {
  const { difficulty, hintTaken, maxStrikes, status } = board;
  const worth = (...terms: Parameters<typeof worthOf>) => ({ points: Math.round(worthOf(...terms)) });
  const steps = present([
    t('board.worth.word', worth(difficulty, null)),
    hintTaken && t(`board.worth.${hintTaken}`, worth(difficulty, hintTaken)),
    maxStrikes > DEFAULT_STRIKES &&
      t('board.worth.strikes', { ...worth(difficulty, hintTaken, maxStrikes), strikes: maxStrikes }),
  ]);
  return present([
    `${steps.join(' → ')}.`,
    t(modeOf(board).takesVotes ? 'board.worth.votedShare' : 'board.worth.share', { miss: percent(t, MISS_SHARE) }),
    status !== 'won' && t('board.worth.lost', { share: percent(t, LOSS_FACTOR) }),
  ]).join(' ');
}
