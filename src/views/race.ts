import { type APIEmbed, ButtonStyle } from 'discord.js';
import type { Message, Row } from '../discord/reply.js';
import { type Placing, wordsInMatch } from '../rules/race.js';
import { actionId } from './actions.js';
import type { Board } from './board-state.js';
import { cancelledEmbed, meaningField } from './board.js';
import { canBeCancelled } from './keypad.js';
import { button, COLOURS, field, lines, present, rankMark, row } from './parts.js';
import { nameOf, plural, relativeTime, some } from './text.js';

// With the longest names, these still fit an embed's field.
const MOST_PLACES = 9;
const MOST_NAMES = 12;
export const TOP_FIVE = 5;

export interface RaceState {
  readonly race: Board;
  readonly placings: readonly Placing[];
  /** Over all the words of the match so far. */
  readonly match: readonly Placing[];
  readonly names: ReadonlyMap<string, string>;
  readonly version: number;
}

export function raceMessage(state: RaceState): Message {
  const { race, version } = state;
  if (race.status === 'cancelled') return { embeds: [cancelledEmbed(race)], version };
  const open = race.status === 'open';
  return { embeds: [open ? openEmbed(state) : closedEmbed(state)], components: controls(race), version };
}

const progress = (race: Board): string =>
  wordsInMatch(race) > 1 ? `, word ${race.position} of ${wordsInMatch(race)}` : '';

const effort = ({ strikes, milliseconds }: Placing): string =>
  `${plural(strikes, 'strike')}, ${(milliseconds / 1000).toFixed(1)} s`;

function playerFields({ race, placings, names }: RaceState) {
  const group = (title: string, members: string[], most: number, separator: string) =>
    members.length > 0 && field(`${title} (${members.length})`, some(members, most).join(separator));
  const named = (members: Placing[]): string[] => members.map(({ userId }) => nameOf(userId, names));
  const solvers = placings.filter(({ solved }) => solved > 0);
  const places = solvers.map((one, n) => `${rankMark(n + 1)} ${nameOf(one.userId, names)} · ${effort(one)}`);
  const out = placings.filter(({ solved, status }) => solved === 0 && status !== 'open');
  return present([
    group(race.status === 'open' ? 'Solved' : 'Standings', places, MOST_PLACES, '\n'),
    group('Playing', named(placings.filter(({ status }) => status === 'open')), MOST_NAMES, ', '),
    group('Not solved', named(out), MOST_NAMES, ', '),
  ]);
}

function openEmbed(state: RaceState): APIEmbed {
  const { race } = state;
  return {
    title: `Race${progress(race)}`,
    color: COLOURS.open,
    description: lines(
      `Tap **Join** for your own board. Everyone has the same word of **${plural(race.mask.length, 'letter')}**.`,
      'Fewest strikes wins, then the quickest.',
      race.deadline !== null && `⏱️ It closes ${relativeTime(race.deadline)}.`,
    ),
    fields: playerFields(state),
  };
}

function closedEmbed(state: RaceState): APIEmbed {
  const { race, placings, match, names } = state;
  const outcome = placings.some(({ solved }) => solved > 0) ? 'won' : 'lost';
  const leaders = match.filter(({ solved }) => solved > 0).slice(0, TOP_FIVE);
  const top = leaders.map(
    (one, n) => `${rankMark(n + 1)} ${nameOf(one.userId, names)} · ${one.solved} solved, ${effort(one)}`,
  );
  const isMatch = wordsInMatch(race) > 1;
  const contest = isMatch ? 'match' : 'race';
  const winner = leaders[0]
    ? `🏆 **${nameOf(leaders[0].userId, names)}** is the winner of the ${contest}!`
    : `This ${contest} has no winner.`;
  return {
    title: `Race${progress(race)}: ${outcome}`,
    color: COLOURS[outcome],
    description: lines(
      race.answer && `The word was **${race.answer.word}**.`,
      race.position === wordsInMatch(race) && winner,
    ),
    fields: present([
      meaningField(race.answer),
      ...playerFields(state),
      isMatch && top.length > 0 && field('Top five of the match', top.join('\n')),
    ]),
  };
}

function controls(race: Board): Row[] {
  const { id } = race;
  if (race.status === 'open') {
    // These end the race for everyone, so they keep away from Join.
    const enders = [
      button('Finish', actionId('finish', id)),
      canBeCancelled(race) && button('Cancel round', actionId('cancel', id)),
    ];
    return [row(button('Join', actionId('join', id), ButtonStyle.Primary)), row(...present(enders))];
  }
  const onward =
    race.position < wordsInMatch(race)
      ? button('Race again: next word', actionId('next', id), ButtonStyle.Primary)
      : button('Play again', actionId('again', id), ButtonStyle.Primary);
  return [row(onward, button('My board', actionId('join', id)))];
}
