// What was earned in a round, and the result of a daily word as its player shares it.
import { type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { BADGES } from '../rules/badges.js';
import { isPrivate } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { BADGE_ICONS, badgeName } from './badges.js';
import { IDS } from './ids.js';
import { button, field, HIT, lines, MISS, present, rankMark, row } from './parts.js';
import { type Board, strikesOn, type Surroundings } from './projection.js';
import { nameOf, plain, some, whole } from './text.js';

export const TOP_FIVE = 5;
const MOST_BADGES = 2;
const MOST_EARNERS = 2;
/** Short, so that a crowd stays within a few lines of a phone. */
const NAME_LENGTH = 16;

export const bestFirst = (credits: readonly Credit[]): Credit[] => credits.toSorted((a, b) => b.points - a.points);

/** Each badge that was earned for the first time, with those who earned it. */
const newBadges = (credits: readonly Credit[]) =>
  BADGES.map((badge) => ({ badge, earners: credits.filter(({ badges }) => badges.includes(badge)) })).filter(
    ({ earners }) => earners.length > 0,
  );

/** Those whose names a board can show, however many played. */
export const shownCredits = (credits: readonly Credit[]): Credit[] => [
  ...bestFirst(credits).slice(0, TOP_FIVE),
  ...newBadges(credits).flatMap(({ earners }) => earners.slice(0, MOST_EARNERS)),
  ...credits.filter(({ gaveUp }) => gaveUp),
];

function pointsLine(t: Translate, board: Board, { credits, names }: Surroundings): string {
  const earners = bestFirst(credits).filter(({ points }) => points > 0);
  const scores = earners.slice(0, TOP_FIVE).map(({ userId, points, credited }) => {
    const score = present([!isPrivate(board) && nameOf(userId, names, NAME_LENGTH), `**+${points}**`]).join('\u00a0');
    return board.ranked && credited < points ? t('board.capped', { score }) : score;
  });
  return some(t, scores, TOP_FIVE, earners.length).join(' · ');
}

function badgeLines(t: Translate, { credits, names }: Surroundings): string {
  const badges = newBadges(credits);
  const shown = badges.slice(0, MOST_BADGES).map(({ badge, earners }) => {
    const first = earners.slice(0, MOST_EARNERS).map(({ userId }) => nameOf(userId, names, NAME_LENGTH));
    const who = credits.length > 1 && some(t, first, MOST_EARNERS, earners.length).join(', ');
    return present([badgeName(t, badge), who]).join(' · ');
  });
  return lines(
    ...shown,
    badges
      .slice(MOST_BADGES)
      .map(({ badge }) => BADGE_ICONS[badge])
      .join(' '),
  );
}

function pointsField(t: Translate, board: Board, around: Surroundings): APIEmbedField | null {
  const text = lines(pointsLine(t, board, around), badgeLines(t, around));
  return text ? field(t(board.ranked ? 'board.field.points' : 'board.field.unrankedPoints'), text) : null;
}

/** The running totals of a Play again chain, once there is someone to compare with. */
function leadersField(t: Translate, { position }: Board, { leaders, names }: Surroundings): APIEmbedField | null {
  const best = leaders
    .filter(({ points }) => points > 0)
    .map(({ userId, points }) => {
      const rank = 1 + leaders.findIndex((other) => other.points === points);
      return [rankMark(rank), nameOf(userId, names, NAME_LENGTH), `**${whole(t, points)}**`].join('\u00a0');
    });
  return best.length > 1 ? field(t('board.field.totals', { count: position }), best.join(' · ')) : null;
}

export const scoreFields = (t: Translate, board: Board, around: Surroundings): APIEmbedField[] =>
  present([pointsField(t, board, around), leadersField(t, board, around)]);

/** Hits and misses in order, and no letter. */
function shareLine(t: Translate, board: Board): string {
  const result = board.status === 'won' ? 'solved' : 'unsolved';
  const score = t(`board.share.${result}`, { day: t('units.date', { day: board.day ?? '' }), count: strikesOn(board) });
  const trail = board.guesses.map(({ hit }) => (hit ? HIT : MISS)).join('');
  return present([score, board.hintTaken && '💡', trail]).join(' ');
}

/** It names no day, so that it opens the word of whichever day it is tapped on. */
export const playRow = (t: Translate) => row(button(t('controls.play'), IDS.play({}), ButtonStyle.Primary));

export const shareMessage = (t: Translate, board: Board, name: string, streak: number): Message => ({
  content: lines(
    `**${plain(name, 32)}** · ${shareLine(t, board)}`,
    streak > 0 && t('board.share.streak', { count: streak }),
  ),
  components: [playRow(t)],
});
