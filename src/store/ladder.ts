// A leaderboard over any table that has points.

export interface Ranked {
  readonly userId: string;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  /** For a rating that rests on few games. */
  readonly isProvisional?: boolean;
}

/** One leaderboard, best first. */
export interface Ladder {
  size(): Promise<number>;
  slice(skip: number, take: number): Promise<Ranked[]>;
  rankOf(userId: string): Promise<Ranked | null>;
}

type Line = Omit<Ranked, 'rank'>;

export const BEST_ON_TOP = [{ points: 'desc' }, { wins: 'desc' }, { userId: 'asc' }] as const;

/** Gives ranks to the rows of a table. `count` counts those with more points than it is given. */
export function ladderOf(
  count: (points?: { gt: number }) => Promise<number>,
  read: (which: { skip?: number; take?: number; userId?: string }) => Promise<Line[]>,
): Ladder {
  return {
    size: () => count(),
    async slice(skip, take) {
      const rows = await read({ skip, take });
      const firstRank = rows[0] && skip > 0 ? 1 + (await count({ gt: rows[0].points })) : 1;
      return rows.map((row) => {
        const ahead = rows.findIndex((other) => other.points === row.points);
        return { ...row, rank: ahead === 0 ? firstRank : skip + ahead + 1 };
      });
    },
    async rankOf(userId) {
      const [own] = await read({ userId });
      return own ? { ...own, rank: 1 + (await count({ gt: own.points })) } : null;
    },
  };
}
