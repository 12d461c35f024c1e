import { LRUCache } from 'lru-cache';
import type { Prisma } from '../generated/sqlite/client.js';
import type { Round } from '../rules/round.js';
import type { Db, Tx } from './database/open.js';
import { insertRow, updateRound } from './quick-writes.js';
import { type Credit, type Payout, recordPayouts } from './results.js';
import { changedColumns, fromRow, toRow } from './round-row.js';

/** Thrown by `save` when the stored round is no longer the one that the change was made from. */
export class StaleRound extends Error {}

export class Rounds {
  /** Saves a guess its read. A copy that has gone stale fails the version check of the write that follows. */
  readonly #recent = new LRUCache<string, Round>({ max: 2000 });

  constructor(private readonly db: Db) {}

  /** The round as this process last saw it, if it did so lately. */
  recall(id: string): Round | undefined {
    return this.#recent.get(id);
  }

  find(id: string): Promise<Round | null> {
    return this.#one({ id });
  }

  inSlot(slot: string): Promise<Round | null> {
    return this.#one({ slot });
  }

  /** False if its id or its slot is taken. */
  async create(round: Round): Promise<boolean> {
    const created = await insertRow(this.db, 'Round', toRow(round));
    if (created) this.#keep(round);
    return created;
  }

  /** Stores the next version of each round together with the payouts, or nothing. */
  async save(rounds: readonly Round[], payouts: readonly Payout[]): Promise<Credit[]> {
    const write = async (db: Db | Tx): Promise<Credit[]> => {
      for (const round of rounds) {
        if (!(await updateRound(db, round.id, round.version - 1, changedColumns(round)))) throw new StaleRound();
      }
      return recordPayouts(db, payouts);
    };
    for (const { id } of rounds) this.#recent.delete(id);
    const oneStatement = rounds.length === 1 && payouts.length === 0;
    const credits = await (oneStatement ? write(this.db) : this.db.$transaction(write));
    for (const round of rounds) this.#keep(round);
    return credits;
  }

  async setMessage(round: Round, messageId: string): Promise<void> {
    await updateRound(this.db, round.id, round.version, { messageId });
    this.#keep({ ...round, messageId });
  }

  racersOf(raceIds: string[]): Promise<Round[]> {
    return this.#many({ raceId: { in: raceIds } });
  }

  countRacers(raceId: string): Promise<number> {
    return this.db.round.count({ where: { raceId } });
  }

  openRaces(): Promise<Round[]> {
    return this.#many({ status: 'open', mode: 'race' });
  }

  /** The open rounds that nobody has touched since then. */
  idleSince(time: number): Promise<Pick<Round, 'id' | 'guildId'>[]> {
    const where = { status: 'open', touchedAt: { lte: new Date(time) } } as const;
    return this.db.round.findMany({ where, select: { id: true, guildId: true } });
  }

  /** When the channel last had each of these words, for those that it has had. */
  async lastSeen(channelId: string, words: string[]): Promise<Map<string, number>> {
    const rows = await this.db.round.groupBy({
      by: 'secret',
      where: { channelId, secret: { in: words } },
      _max: { startedAt: true },
    });
    return new Map(rows.map((row) => [row.secret, row._max.startedAt?.getTime() ?? 0]));
  }

  forget(): void {
    this.#recent.clear();
  }

  #keep(round: Round): void {
    if (round.status === 'open') this.#recent.set(round.id, round);
  }

  async #one(where: Prisma.RoundWhereUniqueInput): Promise<Round | null> {
    const row = await this.db.round.findUnique({ where, omit: { slot: true } });
    return row && fromRow(row);
  }

  async #many(where: Prisma.RoundWhereInput): Promise<Round[]> {
    return (await this.db.round.findMany({ where, omit: { slot: true } })).map(fromRow);
  }
}
