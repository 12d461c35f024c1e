import type { Feedback as Row } from '../generated/sqlite/client.js';
import { type Feedback, FEEDBACK_KINDS, type Outcome, WORD_SOURCES } from '../rules/feedback.js';
import type { Db } from './database/open.js';
import type { Jobs } from './jobs.js';

function fromRow({ outcome, ...row }: Row): Feedback {
  const kind = FEEDBACK_KINDS.find((known) => known === row.kind);
  const source = WORD_SOURCES.find((known) => known === row.source);
  if (!kind || !source) throw new Error(`Feedback ${row.id} is of no known kind`);
  return { ...row, kind, source, at: row.at.getTime() };
}

/** Suggested and reported words. One that a manager has dealt with stays, for the daily limit and for the operator. */
export class FeedbackBox {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  add(feedback: Feedback, keptUntil: number): Promise<void> {
    const { id: subject, placeId, at } = feedback;
    return this.jobs.transaction(async (tx) => {
      await tx.feedback.create({ data: { ...feedback, at: new Date(at) } });
      await this.jobs.schedule({ kind: 'drop-feedback', subject, placeId, dueAt: keptUntil }, tx);
    });
  }

  async setComment(id: string, comment: string | null): Promise<void> {
    await this.db.feedback.updateMany({ where: { id }, data: { comment } });
  }

  /** Oldest first. */
  async waiting(placeId: string, userId?: string): Promise<Feedback[]> {
    const where = { placeId, userId, outcome: null };
    return (await this.db.feedback.findMany({ where, orderBy: { id: 'asc' } })).map(fromRow);
  }

  countWaiting(placeId: string): Promise<number> {
    return this.db.feedback.count({ where: { placeId, outcome: null } });
  }

  countSince(userId: string, since: number): Promise<number> {
    return this.db.feedback.count({ where: { userId, at: { gt: new Date(since) } } });
  }

  async settle(settled: readonly Feedback[], outcome: Outcome): Promise<void> {
    await this.db.feedback.updateMany({ where: { id: { in: settled.map(({ id }) => id) } }, data: { outcome } });
  }

  async remove(id: string): Promise<void> {
    await this.db.feedback.deleteMany({ where: { id } });
  }
}
