// Learners and their decks. These belong to no place, so any process may change them, and nothing is cached.
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Deck as DeckRow } from '../../generated/sqlite/client.js';
import {
  type Deck,
  DECK_KEPT_MS,
  DECK_SOURCES,
  GRADES,
  type Learner,
  type Memory,
  NEW_LEARNER,
  type Origin,
  type Sitting,
} from '../../rules/learning.js';
import type { Db } from '../database/open.js';
import type { Job, Jobs } from '../jobs.js';
import { deleteInPages } from '../pages.js';
import type { Write } from '../rounds.js';

/** Longer than a removal takes. */
const BACKSTOP_MS = 60_000;

function fromRow({ source, usedAt, sittingId: id, queue, grades, ...same }: DeckRow): Deck {
  const graded = grades.split(' ').flatMap((name) => GRADES.find((grade) => grade === name) ?? []);
  return {
    ...same,
    source: DECK_SOURCES.find((one) => one === source) ?? 'file',
    usedAt: usedAt.getTime(),
    sitting: id === null ? null : { id, keys: queue.split('\n'), grades: graded },
  };
}

const sittingColumns = (sitting: Sitting | null) => ({
  sittingId: sitting?.id ?? null,
  queue: sitting?.keys.join('\n') ?? '',
  grades: sitting?.grades.join(' ') ?? '',
});

const removal = (deckId: string, dueAt: number): Job => ({ kind: 'drop-deck', subject: deckId, placeId: null, dueAt });

/** What the end of a sitting's turn changes. */
interface TurnEnd {
  readonly sitting: Sitting;
  readonly at: number;
  readonly learner?: Pick<Learner, 'lastDay' | 'streak'>;
  /** Only a day's first try at a word changes its card. */
  readonly card?: { readonly key: string; readonly memory: Memory } | undefined;
}

export class Decks {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  async learner(userId: string): Promise<Learner> {
    return (await this.db.learner.findUnique({ where: { userId }, omit: { userId: true } })) ?? NEW_LEARNER;
  }

  async changeLearner(userId: string, change: Partial<Learner>): Promise<void> {
    await this.db.learner.upsert({ where: { userId }, create: { userId, ...change }, update: change });
  }

  async find(id: string): Promise<Deck | null> {
    const row = await this.db.deck.findUnique({ where: { id } });
    return row && fromRow(row);
  }

  /** The one that was used last comes first. */
  async of(userId: string): Promise<Deck[]> {
    return (await this.db.deck.findMany({ where: { userId }, orderBy: [{ usedAt: 'desc' }, { id: 'desc' }] })).map(
      fromRow,
    );
  }

  /** Gives the person's deck from this origin, which is a new and empty one with this id if they had none. */
  open(userId: string, { source, language, name, serverId }: Origin, id: string, now: number): Promise<Deck> {
    const origin = { userId, source, language, name, serverId };
    const usedAt = new Date(now);
    return this.jobs.transaction(async (tx) => {
      const where = { userId_source_language_name_serverId: origin };
      const row = await tx.deck.upsert({ where, create: { ...origin, id, usedAt }, update: { usedAt } });
      await this.jobs.schedule(removal(row.id, now + DECK_KEPT_MS), tx);
      return fromRow(row);
    });
  }

  /** False if the deck is gone. */
  async change(id: string, { usedAt, ...same }: Partial<Pick<Deck, 'size' | 'edition' | 'usedAt'>>): Promise<boolean> {
    const data = { ...same, usedAt: usedAt === undefined ? undefined : new Date(usedAt) };
    return (await this.db.deck.updateMany({ where: { id }, data })).count > 0;
  }

  /** It writes nothing if the deck has had another sitting since it was read, or is gone. */
  async beginSitting(deck: Deck, sitting: Sitting): Promise<void> {
    const where = { id: deck.id, sittingId: deck.sitting?.id ?? null };
    await this.db.deck.updateMany({ where, data: sittingColumns(sitting) });
  }

  async dropSitting(id: string): Promise<void> {
    await this.db.deck.updateMany({ where: { id }, data: sittingColumns(null) });
  }

  /** It writes nothing if the deck has been reset or removed meanwhile. */
  withTurn({ id: deckId, userId }: Deck, { sitting, at, learner, card }: TurnEnd): Write {
    return async (tx) => {
      const data = { ...sittingColumns(sitting), usedAt: new Date(at) };
      if ((await tx.deck.updateMany({ where: { id: deckId, sittingId: sitting.id }, data })).count === 0) return;
      if (learner) await tx.learner.upsert({ where: { userId }, create: { userId, ...learner }, update: learner });
      if (card) await tx.card.updateMany({ where: { deckId, key: card.key }, data: card.memory });
    };
  }

  /** With its cards, and the rounds that hold its words. If that is cut short, its job does the rest. */
  async remove(id: string, now: number): Promise<void> {
    await this.jobs.transaction(async (tx) => {
      await tx.deck.deleteMany({ where: { id } });
      await this.jobs.schedule(removal(id, now + BACKSTOP_MS), tx);
    });
    await deleteInPages(this.db, 'Round', sql`"dealId" = ${id}`);
    await deleteInPages(this.db, 'Card', sql`"deckId" = ${id}`);
    await this.jobs.cancel('drop-deck', [id]);
  }
}
