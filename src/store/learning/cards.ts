// The words of decks. What a sitting needs is read from the front of one index, so a deck's size costs it nothing.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Card as CardRow, Prisma } from '../../generated/sqlite/client.js';
import { type Card, KNOWN_GAP_DAYS, type NewCard, type Tally } from '../../rules/learning.js';
import type { Db } from '../database/open.js';
import type { Provider } from '../database/url.js';
import { deleteInPages, PAGE, updateInPages } from '../pages.js';
import { insertAll } from '../sql.js';

function fromRow(row: CardRow): Card {
  const { key, word, spelling, article, meaning, topic, lastDay, dueDay, gap, stability, difficulty, lapses } = row;
  const isMet = lastDay !== null && dueDay !== null && gap !== null && stability !== null && difficulty !== null;
  const memory = isMet ? { lastDay, dueDay, gap, stability, difficulty, lapses } : null;
  return { key, word, spelling, article, meaning, topic, memory };
}

/** A word that has left its deck keeps its row if it has been played, so that its progress comes back with it. */
const inDeck = (deckId: string) => ({ deckId, position: { not: null } });

/** Those that have been played. As a range, and not as "is not null", the search skips the new ones in the index. */
const metIn = (deckId: string) => ({ ...inDeck(deckId), dueDay: { gt: '' } });

const KEEP_PROGRESS = sql`ON CONFLICT ("deckId", "key") DO UPDATE SET "position" = excluded."position",
  "spelling" = excluded."spelling", "meaning" = excluded."meaning", "topic" = excluded."topic"`;

export class Cards {
  constructor(
    private readonly db: Db,
    private readonly provider: Provider,
  ) {}

  async find(deckId: string, key: string): Promise<Card | null> {
    const row = await this.db.card.findUnique({ where: { deckId_key: { deckId, key } } });
    return row && row.position !== null ? fromRow(row) : null;
  }

  async named(deckId: string, keys: readonly string[]): Promise<Card[]> {
    return (await this.db.card.findMany({ where: { deckId, key: { in: [...keys] } } })).map(fromRow);
  }

  /** The longest overdue come first. */
  due(deckId: string, today: string, most: number): Promise<string[]> {
    return this.#firstKeys(deckId, { lte: today }, most);
  }

  /** Those that have never been played, in the deck's order. */
  unmet(deckId: string, most: number): Promise<string[]> {
    return this.#firstKeys(deckId, null, most);
  }

  /** Those that are due soonest after today. */
  ahead(deckId: string, today: string, most: number): Promise<string[]> {
    return this.#firstKeys(deckId, { gt: today }, most);
  }

  async #firstKeys(deckId: string, dueDay: Prisma.CardWhereInput['dueDay'], take: number): Promise<string[]> {
    const orderBy = [{ dueDay: 'asc' as const }, { position: 'asc' as const }];
    const rows = await this.db.card.findMany({
      where: { ...inDeck(deckId), dueDay },
      orderBy,
      take,
      select: { key: true },
    });
    return rows.map(({ key }) => key);
  }

  count(deckId: string): Promise<number> {
    return this.db.card.count({ where: inDeck(deckId) });
  }

  countMet(deckId: string): Promise<number> {
    return this.db.card.count({ where: metIn(deckId) });
  }

  countDue(deckId: string, today: string): Promise<number> {
    return this.db.card.count({ where: { ...inDeck(deckId), dueDay: { lte: today } } });
  }

  async tally(deckId: string, today: string): Promise<Tally> {
    const { card } = this.db;
    const known = await card.count({ where: { ...metIn(deckId), gap: { gte: KNOWN_GAP_DAYS } } });
    const next = await card.findFirst({
      where: { ...inDeck(deckId), dueDay: { gt: today } },
      orderBy: { dueDay: 'asc' },
    });
    const [all, met, due] = [await this.count(deckId), await this.countMet(deckId), await this.countDue(deckId, today)];
    return { unmet: all - met, learning: met - known, known, due, nextDay: next?.dueDay ?? null };
  }

  /** Of those that have gone wrong and are not known yet, the ones that did so most often. */
  async hardest(deckId: string, take: number): Promise<Card[]> {
    const where = { ...metIn(deckId), lapses: { gt: 0 }, gap: { lt: KNOWN_GAP_DAYS } };
    const orderBy = [{ lapses: 'desc' as const }, { difficulty: 'desc' as const }, { position: 'asc' as const }];
    return (await this.db.card.findMany({ where, orderBy, take })).map(fromRow);
  }

  /** Puts words after those that the deck has. One that is there already moves, and keeps its progress. Gives the first position. */
  async append(deckId: string, cards: readonly NewCard[]): Promise<number> {
    const { _max: last } = await this.db.card.aggregate({ where: { deckId }, _max: { position: true } });
    const first = (last.position ?? 0) + 1;
    for (let start = 0; start < cards.length; start += PAGE) {
      const rows = cards
        .slice(start, start + PAGE)
        .map((card, n) => ({ ...card, deckId, position: first + start + n }));
      await this.db.$transaction(async (tx) => {
        // This locks the deck's row. So if another process removes the deck, no page is stored after that.
        const isThere = await tx.$executeRaw`UPDATE "Deck" SET "size" = "size" WHERE "id" = ${deckId}`;
        if (isThere) await tx.$executeRaw`${insertAll(this.provider, 'Card', rows)} ${KEEP_PROGRESS}`;
      });
      await nextTurn();
    }
    return first;
  }

  /** Makes these the deck's words. If it is cut short, the deck has old words among the new, and has lost nothing. */
  async replace(deckId: string, cards: readonly NewCard[]): Promise<void> {
    const left = sql`"deckId" = ${deckId} AND "position" < ${await this.append(deckId, cards)}`;
    await deleteInPages(this.db, 'Card', sql`${left} AND "dueDay" IS NULL`);
    await updateInPages(this.db, 'Card', sql`"position" = NULL`, left);
  }

  /** Takes one word out. It is stored still, like any that has left with its progress. */
  async withdraw(deckId: string, key: string): Promise<void> {
    await this.db.card.updateMany({ where: { deckId, key }, data: { position: null } });
  }

  /** Makes every word new again. */
  async reset(deckId: string): Promise<void> {
    const met = sql`"deckId" = ${deckId} AND "dueDay" > ''`;
    const asNew = sql`"lastDay" = NULL, "dueDay" = NULL, "gap" = NULL, "stability" = NULL, "difficulty" = NULL, "lapses" = 0`;
    await deleteInPages(this.db, 'Card', sql`${met} AND "position" IS NULL`);
    await updateInPages(this.db, 'Card', asNew, met);
  }
}
