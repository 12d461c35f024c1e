import { EventEmitter } from 'node:events';
import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { LRUCache } from 'lru-cache';
import type { Prisma } from '../generated/sqlite/client.js';
import { Status } from '../generated/sqlite/enums.js';
import { DAY_MS } from '../rules/calendar.js';
import { DEALERS_MODES, LASTING_MODES, PRIVATE_MODES } from '../rules/modes.js';
import { addresseeSlot, channelSlot, guessesOf, type Round, slotOf } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';
import type { Job, Jobs } from './jobs.js';
import type { Payout, Payouts } from './payouts.js';
import { changedColumns, fromRow, toRow } from './round-row.js';
import { insertRow, servedBy, type Shards, updateRow } from './sql.js';
import type { Waiters } from './waiters.js';

/** A round can be kept open for longer, by a guess a day, but searches for what is recent do not look for such a one. */
export const LONGEST_ROUND_MS = 7 * DAY_MS;

const ENDED = Object.values(Status).filter((status) => status !== 'open');

/** `awaitsPlayers` in rules/endings.ts, for a search that must not read every such round. */
const AWAITS_PLAYERS = sql`("dealer" IS NOT NULL AND "starterId" IS NULL AND "moves" = '' AND "countAt" IS NULL)`;

/** What is stored is no longer what a change was worked out from, so that has to be done again. */
export class Stale extends Error {}

/** A part of a transaction. */
export type Write = (tx: Db | Tx) => Promise<unknown>;

/** What is written in one transaction with a round. */
export interface Alongside {
  readonly payout?: Payout | undefined;
  readonly job?: Job | undefined;
  readonly also?: readonly Write[];
}

export class Rounds extends EventEmitter<{ stored: [round: Round] }> {
  /** Open rounds, so that a guess needs no read. A copy that is out of date fails the version check of the next write. */
  readonly #recent = new LRUCache<string, Round>({ max: 2000 });

  constructor(
    private readonly db: Db,
    private readonly payouts: Payouts,
    private readonly jobs: Jobs,
    private readonly waiters: Waiters,
  ) {
    super();
  }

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

  /** The public rounds of a channel that this person may be guessing at: its own, and one that is addressed to them. */
  sharedWith(channelId: string, userId: string): Promise<Round[]> {
    return this.#many({ slot: { in: [channelSlot(channelId), addresseeSlot(channelId, userId)] } });
  }

  /** False if its id or its slot is taken, or the condition fails. The usual condition is that no stage holds the slot. */
  async create(
    round: Round,
    condition: Sql = sql`NOT EXISTS (SELECT 1 FROM "Stage" WHERE "slot" = ${slotOf(round)})`,
  ): Promise<boolean> {
    const created = await insertRow(this.db, 'Round', toRow(round), condition);
    if (created) this.#keep(round);
    return created;
  }

  /** Stores the round in place of `before`, together with all that goes with it, or stores nothing. */
  async save(before: Round, round: Round, { payout, job, also = [] }: Alongside = {}): Promise<Credit[]> {
    const freesChannel = slotOf(before) === channelSlot(round.channelId) && slotOf(round) === null;
    const write = async (db: Db | Tx): Promise<Credit[]> => {
      if (!(await updateRow(db, 'Round', before, changedColumns(round)))) throw new Stale();
      if (job) await this.jobs.schedule(job, db);
      for (const part of also) await part(db);
      if (freesChannel) await this.waiters.wake(round.channelId, round.touchedAt, db);
      return payout ? this.payouts.pay(db, payout) : [];
    };
    const isAlone = !payout && !job && also.length === 0 && !freesChannel;
    try {
      const credits = await (isAlone ? write(this.db) : this.jobs.transaction(write));
      if (round.status !== 'open') this.#recent.delete(round.id);
      this.#keep(round);
      return credits;
    } catch (error) {
      this.#recent.delete(round.id);
      throw error;
    }
  }

  /** Gives a round that was set aside its channel again, in need of a new board. Null if another game has the channel. */
  async bringBack({ id, channelId }: Round, at: number): Promise<Round | null> {
    const [slot, now] = [channelSlot(channelId), new Date(at)];
    const count = await this.db.$executeRaw`
      UPDATE "Round" SET "slot" = ${slot}, "setAside" = false, "messageId" = NULL, "version" = "version" + 1,
        "startedAt" = ${now}, "touchedAt" = ${now}
      WHERE "id" = ${id} AND "status" = 'open'
        AND NOT EXISTS (SELECT 1 FROM "Stage" WHERE "slot" = ${slot} UNION ALL SELECT 1 FROM "Round" WHERE "slot" = ${slot})`;
    const round = count > 0 ? await this.find(id) : null;
    if (round) this.#keep(round);
    return round;
  }

  /** For a round that follows its player: stores where it is now, and how it is put to them. */
  async restate(before: Round, round: Round): Promise<void> {
    const { version, placeId, channelId, boardLanguage, meaning, topic } = toRow(round);
    this.#recent.delete(round.id);
    if (!(await updateRow(this.db, 'Round', before, { version, placeId, channelId, boardLanguage, meaning, topic })))
      throw new Stale();
    this.#keep(round);
  }

  async setMessage(round: Round, messageId: string): Promise<void> {
    this.#recent.delete(round.id);
    if (!(await updateRow(this.db, 'Round', round, { messageId }))) throw new Stale();
    this.#keep({ ...round, messageId });
  }

  /** Notes a board that could not be shrunk, and so still shows its round. */
  async addOlderBoard(id: string, messageId: string): Promise<void> {
    await this.db
      .$executeRaw`UPDATE "Round" SET "olderBoards" = "olderBoards" || ${` ${messageId}`} WHERE "id" = ${id}`;
  }

  async olderBoards(id: string): Promise<string[]> {
    const row = await this.db.round.findUnique({ where: { id }, select: { olderBoards: true } });
    return [...new Set(row?.olderBoards.split(' ').filter(Boolean))];
  }

  /** A person's private rounds in a place that are open, or have ended since then. */
  async privateOf(placeId: string, starterId: string, since: number): Promise<Round[]> {
    const own = { starterId, placeId, mode: { in: PRIVATE_MODES } };
    // An id begins with its time, which keeps the search out of the person's older rounds.
    const id = { gt: (since - LONGEST_ROUND_MS).toString(36) };
    const ended = { status: { in: ENDED }, id, touchedAt: { gt: new Date(since) } };
    return (await Promise.all([this.#many({ ...own, status: 'open' }), this.#many({ ...own, ...ended })])).flat();
  }

  addressedTo(addresseeId: string): Promise<Round[]> {
    return this.#many({ status: 'open', addresseeId });
  }

  /** The starter's last round of this mode and place before this one, if that expired after a guess. */
  async expiredBefore({ id, starterId, placeId, mode }: Round): Promise<Round | null> {
    const theirs = { starterId, placeId, mode };
    const where = { ...theirs, status: 'expired' } as const;
    const expired = await this.db.round.findFirst({ where, orderBy: { id: 'desc' } });
    if (!expired || guessesOf(fromRow(expired)).length === 0) return null;
    const since = { ...theirs, id: { gt: expired.id, not: id } };
    return (await this.db.round.findFirst({ where: since, select: { id: true } })) ? null : fromRow(expired);
  }

  /** The texts of a place's open rounds, without those on a dealer's word. */
  openTexts(placeId: string): Promise<{ id: string; language: string; secret: string; clue: string | null }[]> {
    const where = { placeId, status: 'open', mode: { notIn: DEALERS_MODES } } as const;
    return this.db.round.findMany({ where, select: { id: true, language: true, secret: true, clue: true } });
  }

  /** Some of the open rounds that nobody has touched since then, without those that do not expire. */
  async idleSince(time: number, most: number, shards: Shards): Promise<string[]> {
    const rows = await this.db.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Round"
      WHERE "status" = 'open' AND "mode" NOT IN (${join(LASTING_MODES)}) AND "touchedAt" <= ${new Date(time)} AND ${servedBy(shards)}
        AND NOT ${AWAITS_PLAYERS}
      LIMIT ${most}`;
    return rows.map(({ id }) => id);
  }

  /** The open tries at a place's daily word of a day, which began after this time. */
  async openOn(placeId: string, day: string, since: number): Promise<string[]> {
    const where = { placeId, startedAt: { gte: new Date(since) }, day, status: 'open' } as const;
    return (await this.db.round.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }

  /** The rounds that hold a channel, in the servers where a typed letter is a guess. */
  typedAt(): Promise<{ id: string; channelId: string; addresseeId: string | null }[]> {
    return this.db.$queryRaw`
      SELECT "id", "channelId", "addresseeId" FROM "Round"
      WHERE "status" = 'open' AND "slot" IS NOT NULL AND "mode" NOT IN (${join(PRIVATE_MODES)}) AND "placeId" IN (SELECT "id" FROM "Place" WHERE "typing")`;
  }

  /** From memory, if it is there. */
  async current(id: string): Promise<Round | null> {
    return this.recall(id) ?? this.find(id);
  }

  forget(): void {
    this.#recent.clear();
  }

  #keep(round: Round): void {
    if (round.status === 'open') this.#recent.set(round.id, round);
    this.emit('stored', round);
  }

  async #one(where: Prisma.RoundWhereUniqueInput): Promise<Round | null> {
    const row = await this.db.round.findUnique({ where });
    return row && fromRow(row);
  }

  async #many(where: Prisma.RoundWhereInput): Promise<Round[]> {
    return (await this.db.round.findMany({ where })).map(fromRow);
  }
}
