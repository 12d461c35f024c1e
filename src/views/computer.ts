// The computer as a player, and as a coach.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { PlayedWord } from '../solver/play.js';
import type { Review } from '../solver/review.js';
import { actionId } from './actions.js';
import { button, COLOURS, figure, HIT, lines, MISS, row, spell } from './parts.js';
import { percent, plain, plural } from './text.js';

interface Contest {
  readonly word: string;
  readonly author: string;
  readonly maxStrikes: number;
  readonly inDictionary: boolean;
  readonly blank: string;
}

const fitting = (words: number): string => (words === 0 ? 'no known word' : plural(words, 'word'));

export function computerGame(contest: Contest, { turns, strikes, won }: PlayedWord): Message {
  const { word, author, maxStrikes, inDictionary, blank } = contest;
  const outcome = won ? 'won' : 'lost';
  const description = lines(
    `**${plain(author, 32)}** set the word **${word}**.`,
    ...turns.map(({ guess, hit, chance, mask, ...turn }) =>
      lines(
        `${hit ? HIT : MISS} **${guess.toUpperCase()}** · ${percent(chance)} sure · ${fitting(turn.fitting)} fitted`,
        `\`${spell(mask, blank)}\``,
      ),
    ),
  );
  const footer = inDictionary
    ? undefined
    : { text: 'This word is not in its dictionary, so /stats does not count it.' };
  const fields = [figure('Strikes', `${strikes}/${maxStrikes}`)];
  return {
    embeds: [{ title: `The computer ${outcome}`, color: COLOURS[outcome], description, fields, footer }],
    components: [row(button('Play again', actionId('compose', '', 'computer', maxStrikes), ButtonStyle.Primary))],
  };
}

export function reviewMessage(word: string, evil: boolean, { steps, computer }: Review): Message {
  const account = steps.map(({ guess, hit, chance, best, wordsLeft }) => {
    const advice =
      percent(chance) === percent(best.chance)
        ? 'The best guess'
        : `Best was **${best.letter.toUpperCase()}** at ${percent(best.chance)}`;
    return lines(
      `${hit ? HIT : MISS} **${guess.toUpperCase()}** had a chance of ${percent(chance)}`,
      `-# ${advice} · ${fitting(wordsLeft)} left before it`,
    );
  });
  const description = lines(
    "Each guess's chance of being right, judged from the board alone.\n",
    ...account,
    `\nThe computer would have **${computer.won ? 'solved it' : 'lost'}** with ${plural(computer.strikes, 'strike')}${evil ? ', had the word stood still' : ''}.`,
  );
  return { embeds: [{ title: `Review of ${word}`, color: COLOURS.neutral, description }] };
}
