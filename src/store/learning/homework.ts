// Homework, and how far each pupil is with it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Homework as HomeworkRow, Pupil as PupilRow } from '../../generated/sqlite/client.js';
import { type Homework, keptUntil, type Pupil, USUAL_WORDING, type Wordings } from '../../rules/homework.js';
import type { Question } from '../../rules/learning.js';
import type { Actor } from '../../rules/place.js';
import type { Try } from '../../rules/report.js';
import type { Db } from '../database/open.js';
import type { Provider } from '../database/url.js';
import type { Job, JobKind, Jobs } from '../jobs.js';
import { deleteInPages, PAGE, pagesOf } from '../pages.js';
import type { Write } from '../rounds.js';
import { insertAll, insertRow } from '../sql.js';

const fromRow = (row: HomeworkRow): Homework => ({
  ...row,
  setAt: row.setAt.getTime(),
  dueAt: row.dueAt.getTime(),
  sentAt: row.sentAt?.getTime() ?? null,
});

const pupilOf = ({ userId, done, finishedAt }: PupilRow): Pupil => ({
  userId,
  done,
  finishedAt: finishedAt?.getTime() ?? null,
});

const jobFor = (kind: JobKind, { id, placeId }: Homework, dueAt: number): Job => ({
  kind,
  subject: id,
  placeId,
  dueAt,
});

/** One word that a pupil has behind them. It has no try if it was skipped. */
export interface Step {
  readonly userId: string;
  readonly position: number;
  readonly tried: Try | null;
  readonly at: number;
}

export class Homeworks {
  constructor(
    private readonly db: Db,
    private readonly provider: Provider,
    private readonly jobs: Jobs,
  ) {}

  /** Stores it with its jobs. */
  add(homework: Homework, wordings: Wordings, remindAt: number | null): Promise<void> {
    const { id: homeworkId, placeId } = homework;
    const words = [...wordings].flatMap(([speaks, questions]) =>
      questions.map(({ word, spelling, article, meaning }, n) => {
        return { homeworkId, speaks, position: n + 1, placeId, word, spelling, article, meaning };
      }),
    );
    const times = { setAt: new Date(homework.setAt), dueAt: new Date(homework.dueAt), sentAt: null };
    return this.jobs.transaction(async (tx) => {
      await tx.homework.create({ data: { ...homework, ...times } });
      await tx.$executeRaw(insertAll(this.provider, 'HomeworkWord', words));
      await this.jobs.schedule(jobFor('drop-homework', homework, keptUntil(homework)), tx);
      if (remindAt !== null) await this.jobs.schedule(jobFor('homework-reminder', homework, remindAt), tx);
    });
  }

  async find(id: string): Promise<Homework | null> {
    const row = await this.db.homework.findUnique({ where: { id } });
    return row && fromRow(row);
  }

  /** In their order, with their meanings in this language if they have those. */
  async wordsOf(homeworkId: string, speaks = USUAL_WORDING): Promise<Question[]> {
    const select = { word: true, spelling: true, article: true, meaning: true } as const;
    const words = await this.db.homeworkWord.findMany({
      where: { homeworkId, speaks },
      select,
      orderBy: { position: 'asc' },
    });
    return words.length > 0 || speaks === USUAL_WORDING ? words : this.wordsOf(homeworkId);
  }

  /**
   * What a person may look up here, the open ones first and then by the latest date. A card may be in a channel that
   * is hidden from them, so a pupil gets only what is in this channel, is for one of their roles, or they have begun.
   */
  async shownTo(person: Actor, take: number): Promise<Homework[]> {
    const { id: userId, placeId, channelId, parentId, roleIds, isModerator } = person;
    const begun = await this.db.pupil.findMany({ where: { userId, placeId } });
    const theirs = [
      { channelId: { in: [channelId, parentId ?? channelId] } },
      // The @everyone role has the server's id.
      { roleId: { in: [...roleIds, placeId] } },
      { id: { in: begun.map(({ homeworkId }) => homeworkId) } },
    ];
    const rows = await this.db.homework.findMany({
      where: {
        placeId,
        messageId: { not: null },
        OR: isModerator ? undefined : [{ setterId: userId }, { isClosed: false, OR: theirs }],
      },
      orderBy: [{ isClosed: 'asc' }, { dueAt: 'desc' }],
      take,
    });
    return rows.map(fromRow);
  }

  /** Those that a person has begun, in any server. */
  async begunBy(userId: string): Promise<Homework[]> {
    const ids = (await this.db.pupil.findMany({ where: { userId } })).map(({ homeworkId }) => homeworkId);
    return (await this.db.homework.findMany({ where: { id: { in: ids } } })).map(fromRow);
  }

  countRunning(placeId: string, now: number): Promise<number> {
    return this.db.homework.count({ where: { placeId, isClosed: false, dueAt: { gt: new Date(now) } } });
  }

  /** The first public message that shows it stays its card. */
  async setCard(id: string, messageId: string): Promise<void> {
    await this.db.homework.updateMany({ where: { id, messageId: null }, data: { messageId } });
  }

  async noteReminder(id: string, sentAt: number): Promise<void> {
    await this.db.homework.updateMany({ where: { id }, data: { sentAt: new Date(sentAt) } });
  }

  close(homework: Homework, now: number): Promise<void> {
    return this.jobs.transaction(async (tx) => {
      await tx.homework.updateMany({ where: { id: homework.id }, data: { isClosed: true } });
      await this.jobs.schedule(jobFor('homework-card', homework, now), tx);
    });
  }

  /** The homework's own row goes first, so that no pupil can add to the rest meanwhile. It is safe to repeat. */
  async remove(id: string, placeId: string): Promise<void> {
    await this.db.homework.deleteMany({ where: { id } });
    await deleteInPages(this.db, 'Round', sql`"dealId" = ${id}`);
    await deleteInPages(this.db, 'Result', sql`"placeId" = ${placeId} AND "seriesId" = ${id}`);
    for (const table of ['Attempt', 'Pupil', 'HomeworkWord'] as const)
      await deleteInPages(this.db, table, sql`"homeworkId" = ${id}`);
  }

  async pupil(homeworkId: string, userId: string): Promise<Pupil | null> {
    const row = await this.db.pupil.findUnique({ where: { homeworkId_userId: { homeworkId, userId } } });
    return row && pupilOf(row);
  }

  async enrol({ id: homeworkId, placeId }: Homework, userId: string): Promise<void> {
    await insertRow(this.db, 'Pupil', { homeworkId, userId, placeId });
  }

  /** Each word counts once, so it writes nothing if the pupil is past this one, or has been erased. */
  withStep(homework: Homework, { userId, position, tried, at }: Step): Write {
    const { id: homeworkId, placeId, size } = homework;
    const finishedAt = position === size ? new Date(at) : null;
    return async (tx) => {
      const where = { homeworkId, userId, done: position - 1 };
      if ((await tx.pupil.updateMany({ where, data: { done: position, finishedAt } })).count === 0) return;
      if (tried)
        await insertRow(tx, 'Attempt', {
          homeworkId,
          userId,
          position,
          placeId,
          ...tried,
          misses: tried.misses.join(' '),
        });
      if (finishedAt) await this.jobs.schedule(jobFor('homework-card', homework, at), tx);
    };
  }

  countFinished(homeworkId: string): Promise<number> {
    return this.db.pupil.count({ where: { homeworkId, finishedAt: { not: null } } });
  }

  /** A pupil's tries, by the position of their word. */
  async triesOf(homeworkId: string, userId: string): Promise<Map<number, Try>> {
    const rows = await this.db.attempt.findMany({ where: { homeworkId, userId } });
    return new Map(
      rows.map(({ position, solved, milliseconds, misses }) => [
        position,
        { solved, milliseconds, misses: misses.split(' ').filter(Boolean) },
      ]),
    );
  }

  async *pupilsOf(homeworkId: string): AsyncGenerator<Pupil & { tries: Map<number, Try> }> {
    const rows = pagesOf((last: PupilRow | undefined) => {
      const where = { homeworkId, userId: { gt: last?.userId ?? '' } };
      return this.db.pupil.findMany({ where, orderBy: { userId: 'asc' }, take: PAGE });
    });
    for await (const row of rows) {
      yield { ...pupilOf(row), tries: await this.triesOf(homeworkId, row.userId) };
      await nextTurn();
    }
  }
}
