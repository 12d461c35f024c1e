// How a game moves ratings: by openskill's model, with a limit on what one rival is worth.
// Reach this file through import(), since openskill is slow to load and many bots never rate a game.
import { rate } from 'openskill';
import { type Finisher, type Heat, POINTS_PER_MU, type Rating, UNRATED } from './rating.js';

/**
 * The most that all games with one rival can add to a rating, or take from it. Counting only repeated wins for less would
 * turn a small club upside down, as each upset would still count in full.
 */
const MOST_FROM_ONE_RIVAL = 100;
/** Those that came to the least are forgotten first. */
const RIVALS_REMEMBERED = 40;
/** In a large heat, a change counts toward the limits of this many rivals: those who finished nearest. */
const NEAREST_RIVALS = 7;

type Skill = Pick<Rating, 'mu' | 'sigma'>;

/** Splits a change of rating evenly among the rivals who caused it. Gives the share of it that their limits allow. */
function withinLimits({ rivals: before }: Rating, change: number, tags: readonly string[]) {
  const rivals = new Map(before);
  let allowed = 0;
  for (const tag of tags) {
    const earlier = rivals.get(tag) ?? 0;
    const total = Math.max(-MOST_FROM_ONE_RIVAL, Math.min(MOST_FROM_ONE_RIVAL, earlier + change / tags.length));
    rivals.set(tag, total);
    allowed += total - earlier;
  }
  const kept = [...rivals].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).slice(0, RIVALS_REMEMBERED);
  return { share: change === 0 ? 1 : allowed / change, rivals: new Map(kept) };
}

/** A skill after one game against another, in which `score` is 1 for a win and 0 for a loss. */
function afterGame({ mu, sigma }: Skill, rival: Skill, score: number): Skill {
  const after = (rank: number[]): Skill => rate([[{ mu, sigma }], [rival]], { rank })[0][0];
  const [won, lost] = [after([0, 1]), after([1, 0])];
  const between = (of: keyof Skill): number => score * won[of] + (1 - score) * lost[of];
  return { mu: between('mu'), sigma: between('sigma') };
}

/**
 * Gives the function that works out each finisher's new rating. Each plays one game against the average of the others,
 * and scores the share of them that they beat, with a tie as half. So a pair is an ordinary game, a better place never
 * gains less, and no order but that of the result matters.
 */
export function raterOf(ratings: ReadonlyMap<string, Rating>, heat: Heat): (finisher: Finisher) => Rating {
  const ratingOf = ({ userId }: Finisher): Rating => ratings.get(userId) ?? UNRATED;
  const field = heat.toSorted((a, b) => a.rank - b.rank || (a.userId < b.userId ? -1 : 1));
  const totalMu = field.reduce((sum, one) => sum + ratingOf(one).mu, 0);
  const totalVariance = field.reduce((sum, one) => sum + ratingOf(one).sigma ** 2, 0);
  const others = field.length - 1;
  // Where each rank's run of the field starts and ends.
  const runs = new Map<number, { start: number; end: number }>();
  field.forEach(({ rank }, n) => runs.set(rank, { start: runs.get(rank)?.start ?? n, end: n + 1 }));

  return (finisher) => {
    const own = ratingOf(finisher);
    const { start, end } = runs.get(finisher.rank) ?? { start: 0, end: field.length };
    const score = (field.length - end + (end - start - 1) / 2) / others;
    const average = { mu: (totalMu - own.mu) / others, sigma: Math.sqrt((totalVariance - own.sigma ** 2) / others) };
    const { mu, sigma } = afterGame(own, average, score);

    const [ahead, behind] = [
      field.slice(Math.max(0, start - NEAREST_RIVALS), start),
      field.slice(end, end + NEAREST_RIVALS),
    ];
    const level = field.slice(start, Math.min(end, start + NEAREST_RIVALS + 1)).filter((one) => one !== finisher);
    const causes = [mu > own.mu ? behind : ahead, level].find(({ length }) => length > 0) ?? [];
    const tags = causes.map(({ tag }) => tag);
    const { share, rivals } = withinLimits(own, POINTS_PER_MU * (mu - own.mu), tags);
    return {
      mu: own.mu + share * (mu - own.mu),
      sigma: own.sigma + share * (sigma - own.sigma),
      games: own.games + 1,
      wins: own.wins + Number(start === 0),
      rivals,
    };
  };
}
