// How those who entered a race did, and in which order that puts them.

/** How an entrant did over one stage or several. Strikes and time count for solved words only. */
export interface Entrant {
  readonly userId: string;
  readonly solved: number;
  readonly strikes: number;
  readonly milliseconds: number;
}

export const together = (one: Entrant, other?: Entrant): Entrant => ({
  userId: one.userId,
  solved: one.solved + (other?.solved ?? 0),
  strikes: one.strikes + (other?.strikes ?? 0),
  milliseconds: one.milliseconds + (other?.milliseconds ?? 0),
});

export const bestFirst = (a: Entrant, b: Entrant): number =>
  b.solved - a.solved || a.strikes - b.strikes || a.milliseconds - b.milliseconds;

export interface Placed {
  readonly placing: number;
  readonly entrants: number;
}

/** Equal results share a place, so those who solved nothing share the last. `standings` come best first. */
export const placingOf = (standings: readonly Entrant[], entrant: Entrant): number =>
  1 + standings.findIndex((other) => bestFirst(other, entrant) === 0);

export function placeAmong(standings: readonly Entrant[], userId: string | null): Placed | null {
  const own = standings.find((one) => one.userId === userId);
  return own ? { placing: placingOf(standings, own), entrants: standings.length } : null;
}

/** An entrant of one stage. Their rating moves when it closes. */
export interface Racer extends Entrant {
  readonly ratingChange: number | null;
}

/** A stage's entrants by how far they are: how many, and the first few. Those who solved come best first. */
export type Lineup = Readonly<Record<'solved' | 'playing' | 'out', { count: number; first: readonly Racer[] }>>;
