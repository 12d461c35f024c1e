// The points on a board, and the daily word's share line.
import type { APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import { type Board, strikesOn, type Surroundings } from './board-state.js';
import { field, HIT, MISS, present, rankMark } from './parts.js';
import { nameOf, plain, plural, some, whole } from './text.js';

const MOST_SCORES = 8;

export function scoreFields(board: Board, { credits, leaders, names, dailyStreak }: Surroundings): APIEmbedField[] {
  const scores = credits
    .toSorted((a, b) => b.points - a.points)
    .map(({ userId, points, credited }) => {
      const cut = board.ranked && credited < points ? ` (${credited} ranked: daily cap reached)` : '';
      return `${nameOf(userId, names)} **+${points}**${cut}`;
    });
  const best = leaders.map(({ userId, points }) => {
    const rank = 1 + leaders.findIndex((other) => other.points === points);
    return `${rankMark(rank)} ${nameOf(userId, names)} **${whole(points)}**`;
  });
  return present([
    scores.length > 0 && field(board.ranked ? 'Points' : 'Points (just for fun)', some(scores, MOST_SCORES).join('\n')),
    best.length > 0 && field(`Top five, round ${board.position}`, best.join('\n')),
    dailyStreak !== null && field('Streak', plural(dailyStreak, 'day')),
    dailyStreak !== null && field('Share', shareLine(board)),
  ]);
}

/** Hits and misses in order, and no letter. */
function shareLine(board: Board): string {
  const score = board.status === 'won' ? `solved with ${plural(strikesOn(board), 'strike')}` : 'not solved';
  const trail = board.guesses.map(({ hit }) => (hit ? HIT : MISS)).join('');
  return present([`Daily hangman ${board.day ?? ''}: ${score}`, board.hinted && '💡', trail]).join(' ');
}

export const shareMessage = (board: Board, name: string): Message => ({
  content: `**${plain(name, 32)}** · ${shareLine(board)}\n-# Try it yourself with /daily`,
});
