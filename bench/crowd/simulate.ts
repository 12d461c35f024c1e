import { openRacer, RACE_MS } from '../../src/rules/race.js';
import { pick, seeded } from '../../src/rules/random.js';
import { DEFAULT_STRIKES, guessersOf, openRound, type Round } from '../../src/rules/round.js';
import { playBoard } from './board.js';
import { Person } from './people.js';
import { fairPlay, type Referee } from './referees.js';

/** Plays a round that has just been posted, and gives each of its boards as it ended. */
export type Format = (round: Round, people: readonly Person[]) => Round[];

export const sharedBoard =
  (referee: Referee): Format =>
  (round, people) => [playBoard(round, people, referee)];

export const race: Format = (round, people) =>
  people.map((person) => {
    const own = openRacer({ ...round, mode: 'race', deadline: RACE_MS }, person.id, person.delay('notice'));
    return playBoard(own, [person], fairPlay);
  });

export interface Crowd {
  /** With the joker, if there is one. */
  readonly size: number;
  readonly joker: boolean;
  readonly rounds: number;
  readonly seed: number;
}

/** The joker is left out of all three. */
export interface Figures {
  readonly medianSeconds: number;
  /** The share of people who had a guess accepted. */
  readonly guessed: number;
  /** The share of boards that were won. */
  readonly won: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

export function simulate(format: Format, { size, joker, rounds, seed }: Crowd, words: readonly string[]): Figures {
  // The words have a stream of their own, so every format plays the same ones.
  const [draw, random] = [seeded(seed), seeded(seed + 1)];
  const played = Array.from({ length: rounds }, () => {
    const roleOf = (n: number) => (joker && n === size - 1 ? 'joker' : 'player');
    const people = Array.from({ length: size }, (_, n) => new Person(String(n), roleOf(n), words, random));
    const honest = new Set(people.filter(({ role }) => role === 'player').map(({ id }) => id));
    const place = { id: 'round', guildId: 'server', channelId: 'channel', starterId: '0' };
    const round = openRound({ ...place, mode: 'together', secret: pick(words, draw), maxStrikes: DEFAULT_STRIKES }, 0);
    const boards = format(round, people).filter(({ starterId }) => starterId !== null && honest.has(starterId));
    return { boards, guessed: boards.flatMap(guessersOf).filter((id) => honest.has(id)).length / honest.size };
  });
  const boards = played.flatMap((round) => round.boards);
  return {
    medianSeconds: median(boards.map(({ status, touchedAt }) => (status === 'open' ? RACE_MS : touchedAt))) / 1000,
    guessed: mean(played.map(({ guessed }) => guessed)),
    won: mean(boards.map(({ status }) => Number(status === 'won'))),
  };
}
