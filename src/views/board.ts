import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Placed } from '../rules/contest.js';
import { modeOf } from '../rules/modes.js';
import { isPrivate } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { countFields, DIGIT_BLANK } from './digits.js';
import { MAX_CLUE_LENGTH } from './forms.js';
import { controlsOf } from './keypad.js';
import { maskText } from './mask.js';
import { COLOURS, field, figure, HIT, lines, MISS, present, rankMark } from './parts.js';
import { type Answer, type Board, MEANING_LENGTH, strikesOn } from './projection.js';
import { drawing, pictureName, type Scene } from './scene.js';
import { codeBlock, nameOf, plain, relativeTime, some, whole } from './text.js';

const MOST_SCORES = 8;

/** What a board shows that is not part of its round. */
export interface Surroundings {
  readonly names: ReadonlyMap<string, string>;
  readonly credits: readonly Credit[];
  /** The best of a Play again chain. */
  readonly leaders: readonly Pick<Credit, 'userId' | 'points'>[];
  readonly dailyStreak: number | null;
  /** Its player's place in a match so far. */
  readonly overall: Placed | null;
  readonly look: {
    readonly mask: string;
    readonly gentle: boolean;
    /** Addresses by picture name. The text drawing stands in for any that is missing. */
    readonly pictures: ReadonlyMap<string, string> | null;
  };
}

export function boardMessage(t: Translate, board: Board, around: Surroundings): Message {
  const game = t(`modes.${board.mode}.title`);
  const takenDown = board.status === 'cancelled' ? 'cancelled' : board.hidden && 'hidden';
  const embed = takenDown ? takenDownEmbed(t, game, takenDown) : boardEmbed(t, game, board, around);
  // A shared round is stored as finished without its players, so a later drawing cannot name the last one.
  const form = board.guesses.at(-1)?.playerId === null ? 'partial' : 'full';
  return { embeds: [embed], components: controlsOf(t, board), edition: { version: board.version, form } };
}

/** What is left of a board when a newer one is posted. */
export const shrunkBoard = (t: Translate, version: number): Message => ({
  content: `-# ${t('board.shrunk')}`,
  edition: { version, form: 'replaced' },
});

export const goneBoard = (t: Translate): Message => ({ content: `-# ${t('board.gone')}` });

/** Shows nothing that a member supplied or guessed, since that may be why it was taken down. */
export function takenDownEmbed(t: Translate, game: string, how: 'cancelled' | 'hidden'): APIEmbed {
  return { title: t(`board.title.${how}`, { game }), description: t(`board.${how}`), color: COLOURS.neutral };
}

function boardEmbed(t: Translate, game: string, board: Board, around: Surroundings): APIEmbed {
  const { status } = board;
  const outcome = status === 'open' || status === 'closed' ? 'open' : status === 'won' ? 'won' : 'lost';
  const scene: Scene = { gentle: around.look.gentle, strikes: strikesOn(board), limit: board.maxStrikes, outcome };
  const picture = around.look.pictures?.get(pictureName(scene));
  return {
    title: t(`board.title.${status}`, { game }),
    color: COLOURS[status === 'closed' ? 'neutral' : outcome],
    thumbnail: picture ? { url: picture } : undefined,
    description: lines(
      maskText(board.mask, modeOf(board).keys === 'digit' ? DIGIT_BLANK : around.look.mask),
      facts(t, board, around),
      !picture && codeBlock(drawing(scene)),
      status === 'open' && board.guesses.length === 0 ? rules(t, board) : lastGuess(t, board, around),
      status === 'open' ? reminders(t, board) : verdict(t, board, around),
    ),
    fields: [...roundFields(t, board), ...scoreFields(t, board, around)],
  };
}

function facts(t: Translate, board: Board, { names }: Surroundings): string {
  const { length, category, difficulty, day, setterId, asked } = board;
  return present([
    t(`board.${modeOf(board).keys}.length`, { count: length }),
    category && plain(category, 40),
    asked.from !== null && modeOf(board).source === 'pool' && t('board.number', { number: asked.from }),
    difficulty && t(`words.difficulty.${difficulty}`),
    day && t('units.date', { day }),
    setterId && t('board.setBy', { name: nameOf(setterId, names) }),
  ]).join(' · ');
}

const rules = (t: Translate, board: Board): string =>
  lines(t(`board.${modeOf(board).keys}.howTo`), t('board.strikesLose', { count: board.maxStrikes }));

function reminders(t: Translate, board: Board): string {
  const { closesAt, expiresAt } = board;
  return lines(
    modeOf(board).beforeGuess && t('board.dodges'),
    closesAt !== null && t('board.closes', { when: relativeTime(closesAt) }),
    expiresAt !== null && `-# ${t('board.expires', { when: relativeTime(expiresAt) })}`,
  );
}

function lastGuess(t: Translate, board: Board, { names }: Surroundings): string | null {
  const last = board.guesses.at(-1);
  if (!last) return null;
  const who = last.playerId ? `**${nameOf(last.playerId, names)}**` : t('board.someone');
  const what = `${last.guess.length === 1 ? 'key' : 'whole'}${last.hit ? 'Hit' : 'Miss'}` as const;
  return `${last.hit ? HIT : MISS} ${t(`board.${modeOf(board).keys}.${what}`, { who, guess: last.guess.toUpperCase() })}`;
}

function verdict(t: Translate, board: Board, { credits, names, overall }: Surroundings): string {
  const { answer, placed, closesAt, status, guesses, ranked } = board;
  const { keys } = modeOf(board);
  const quitter = credits.find(({ gaveUp }) => gaveUp);
  const counted = status === 'expired' && ranked && credits.length > 0;
  return lines(
    quitter && t('board.gaveUp', { name: nameOf(quitter.userId, names) }),
    answer
      ? t(`board.${keys}.answer`, { answer: keys === 'digit' ? Array.from(answer.word).join(' ') : plain(answer.word) })
      : t('board.staysHidden'),
    counted && t(isPrivate(board) ? 'board.countedAsYourLoss' : 'board.countedAsLoss'),
    closesAt !== null && t('board.paidAtClose'),
    placed && t('board.placed', placed),
    overall && t('board.placedOverall', overall),
    guesses.length > 0 && t('board.thanks'),
  );
}

function roundFields(t: Translate, board: Board): APIEmbedField[] {
  const { counts, clue, hint, answer, guesses } = board;
  const guessed = guesses.map(({ guess, hit }) => (hit ? `**${guess}**` : MISS + guess));
  return present([
    figure(t('board.field.strikes'), `${strikesOn(board)}/${board.maxStrikes}`),
    figure(t('board.field.guessed'), guessed.join(' ').toUpperCase() || '—'),
    ...(counts ? countFields(t, counts, board.mask.length) : []),
    clue && field(t('board.field.clue'), plain(clue, MAX_CLUE_LENGTH)),
    hint &&
      field(
        t(board.asked.prompt ? 'board.field.meaning' : 'board.field.hint'),
        lines(plain(hint.text, MEANING_LENGTH), hint.isTwin && `-# ${t('board.twin')}`),
      ),
    meaningField(t, answer),
  ]);
}

export const meaningField = (t: Translate, answer: Answer | null): APIEmbedField | null =>
  answer?.meaning ? field(t('board.field.meaning'), plain(answer.meaning, MEANING_LENGTH)) : null;

function scoreFields(t: Translate, board: Board, { credits, leaders, names, dailyStreak }: Surroundings) {
  const scores = credits
    .toSorted((a, b) => b.points - a.points)
    .map(({ userId, points, credited }) => {
      const score = `${nameOf(userId, names)} **+${points}**`;
      return board.ranked && credited < points ? t('board.capped', { score, credited }) : score;
    });
  const best = leaders.map(({ userId, points }) => {
    const rank = 1 + leaders.findIndex((other) => other.points === points);
    return `${rankMark(rank)} ${nameOf(userId, names)} **${whole(t, points)}**`;
  });
  const pointsName = board.ranked ? 'board.field.points' : 'board.field.unrankedPoints';
  return present([
    scores.length > 0 && field(t(pointsName), lines(...some(t, scores, MOST_SCORES))),
    best.length > 0 && field(t('board.field.topFive', { round: board.position }), lines(...best)),
    dailyStreak !== null && field(t('board.field.streak'), t('units.days', { count: dailyStreak })),
    dailyStreak !== null && field(t('board.field.share'), shareLine(t, board)),
  ]);
}

/** Hits and misses in order, and no letter. */
function shareLine(t: Translate, board: Board): string {
  const result = board.status === 'won' ? 'solved' : 'unsolved';
  const score = t(`board.share.${result}`, { day: t('units.date', { day: board.day ?? '' }), count: strikesOn(board) });
  const trail = board.guesses.map(({ hit }) => (hit ? HIT : MISS)).join('');
  return present([score, board.hinted && '💡', trail]).join(' ');
}

export const shareMessage = (t: Translate, board: Board, name: string): Message => ({
  content: `**${plain(name, 32)}** · ${shareLine(t, board)}\n-# ${t('board.share.invite')}`,
});
