// Makes up a year of results, with the standings and the members that go with them.
import type { Member, Result, Standing } from '../../src/generated/sqlite/client.js';
import { type Period, periodKey } from '../../src/rules/calendar.js';
import type { Random } from '../../src/rules/random.js';
import { idFor } from '../../src/sandbox/discord/ids.js';
import type { Insert } from './store-file.js';

const DAYS = 365;
const DAY_MS = 24 * 60 * 60_000;
const DAILY_SHARE = 0.2;
const WIN_SHARE = 0.7;
const TOTALS: readonly Period[] = ['today', 'week', 'month', 'season', 'all'];

export interface ServerSize {
  readonly placeId: string;
  readonly results: number;
  readonly members: number;
}

/** By period's key, and then by player. */
export type Standings = Map<string, Map<string, Standing>>;

/** The lower the number, the more that member plays. */
export const memberName = (n: number): string => `Member ${n}`;

function addTo(standings: Standings, period: string, result: Result): Standing {
  const { placeId, userId } = result;
  let table = standings.get(period);
  if (!table) standings.set(period, (table = new Map<string, Standing>()));
  let row = table.get(userId);
  if (!row) {
    row = {
      placeId,
      period,
      userId,
      points: 0,
      lonePoints: 0,
      rivalPoints: 0,
      badges: 0,
      played: 0,
      wins: 0,
      hits: 0,
      misses: 0,
      streak: 0,
      bestStreak: 0,
    };
    table.set(userId, row);
  }
  row.points += result.credited;
  row.played++;
  row.wins += Number(result.won);
  row.hits += result.hits;
  row.misses += result.misses;
  row.streak = result.won ? row.streak + 1 : 0;
  row.bestStreak = Math.max(row.bestStreak, row.streak);
  return row;
}

export class History {
  /** Oldest first, and ending today. */
  private readonly days;
  private rounds = 0;

  constructor(
    private readonly insert: Insert,
    private readonly random: Random,
    now: number,
  ) {
    this.days = Array.from({ length: DAYS }, (_, n) => {
      const at = new Date(now - (DAYS - 1 - n) * DAY_MS);
      const moment = { day: at.toISOString().slice(0, 10), season: 1 };
      return {
        at,
        day: moment.day,
        daily: periodKey('daily', moment),
        totals: TOTALS.map((period) => periodKey(period, moment)),
      };
    });
  }

  /** Writes one server's rows, and gives its standings. */
  write({ placeId, results, members }: ServerSize): Standings {
    const { insert, random } = this;
    insert('Place', { id: placeId });
    const userIds = Array.from({ length: members }, (_, n) => {
      const name = memberName(n);
      const member: Member = { placeId, userId: idFor('user', name), name, computerGames: 0, stumped: 0 };
      insert('Member', member);
      return member.userId;
    });

    const standings: Standings = new Map();
    const gap = Math.floor(results / members);
    for (let n = 0; n < results; n++) {
      // Everyone has a turn in the course of the year, and the other results go mostly to the low numbers.
      const userId = userIds[n % gap === 0 ? (n / gap) % members : Math.floor(members * random() ** 2)];
      const date = this.days[Math.floor((n * DAYS) / results)];
      if (!userId || !date) throw new Error(`Result ${n} has no player or no day.`);
      const isDaily = random() < DAILY_SHARE && !standings.get(date.daily)?.has(userId);
      const result = this.play({ placeId, userId, at: date.at, day: isDaily ? date.day : null });
      insert('Result', result);
      for (const period of date.totals) addTo(standings, period, result);
      if (isDaily) addTo(standings, date.daily, result);
    }
    for (const table of standings.values()) for (const row of table.values()) insert('Standing', row);
    return standings;
  }

  private play({ placeId, userId, at, day }: Pick<Result, 'placeId' | 'userId' | 'at' | 'day'>): Result {
    const below = (limit: number): number => Math.floor(this.random() * limit);
    const roundId = `seeded${String(this.rounds++).padStart(14, '0')}`;
    const won = this.random() < WIN_SHARE;
    const points = 1 + below(won ? 200 : 75);
    const [hits, misses] = [1 + below(7), below(6)];
    return {
      roundId,
      userId,
      placeId,
      gaveUp: false,
      seriesId: roundId,
      day,
      ranked: true,
      won,
      points,
      credited: points,
      hits,
      misses,
      found: hits,
      strikes: misses,
      feats: 0,
      badges: 0,
      at,
    };
  }
}
