// A rating estimates someone's skill from whom they beat. The model is openskill's, and is held back between old rivals.
import { rate, rating } from 'openskill';

export const PROVISIONAL_GAMES = 5;
const NEWCOMER = rating();
const START_POINTS = 1000;
const POINTS_PER_MU = 20;
/** The model takes quadratic time, and learns little from one place in a large field. */
const HEAT_SIZE = 8;
/** A win counts half for each of these latest wins by which its winner already leads the loser. */
const WINS_REMEMBERED = 40;

export interface Rating {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
  readonly wins: number;
  /** The tags of those whom they beat lately, oldest first. */
  readonly beaten: readonly string[];
}

export const UNRATED: Rating = { ...NEWCOMER, games: 0, wins: 0, beaten: [] };

export const pointsOf = ({ mu }: Rating): number => Math.round(START_POINTS + POINTS_PER_MU * (mu - NEWCOMER.mu));

export interface Finisher {
  readonly userId: string;
  /** Stands for them in others' records. */
  readonly tag: string;
  /** Less is better, and equal is a tie. */
  readonly rank: number;
}

/** Two or more people who met. */
export type Heat = readonly Finisher[];

/** Deals a field into heats, each of which runs from its top to its bottom. One in which all tied says nothing. */
export function heatsOf(field: readonly Finisher[]): Heat[] {
  const heats = Array.from({ length: Math.ceil(field.length / HEAT_SIZE) }, (): Finisher[] => []);
  for (const [n, one] of field.toSorted((a, b) => a.rank - b.rank).entries()) heats[n % heats.length]?.push(one);
  return heats.filter((heat) => heat.some(({ rank }) => rank !== heat[0]?.rank));
}

/** Moves the ratings of those who met. */
export function rateHeat(ratings: Map<string, Rating>, heat: Heat): void {
  const field = heat.map((one) => ({ ...one, ...(ratings.get(one.userId) ?? UNRATED) }));
  type Rated = (typeof field)[number];
  const winsOver = (one: Rated, other: Rated): number => one.beaten.filter((tag) => tag === other.tag).length;
  const weightOf = (winner: Rated, loser: Rated): number =>
    0.5 ** Math.max(0, winsOver(winner, loser) - winsOver(loser, winner));

  const teams = field.map(({ mu, sigma }) => [{ mu, sigma }]);
  const rated = rate(teams, { rank: field.map(({ rank }) => rank) });
  for (const [n, one] of field.entries()) {
    const { mu, sigma } = rated[n]?.[0] ?? one;
    const [above, below] = [field.filter(({ rank }) => rank < one.rank), field.filter(({ rank }) => rank > one.rank)];
    const weights =
      mu > one.mu ? below.map((loser) => weightOf(one, loser)) : above.map((winner) => weightOf(winner, one));
    const weight = weights.reduce((sum, each) => sum + each, 0) / (weights.length || 1);
    ratings.set(one.userId, {
      mu: one.mu + weight * (mu - one.mu),
      sigma: one.sigma + weight * (sigma - one.sigma),
      games: one.games + 1,
      wins: one.wins + Number(above.length === 0),
      beaten: [...one.beaten, ...below.map(({ tag }) => tag)].slice(-WINS_REMEMBERED),
    });
  }
}
