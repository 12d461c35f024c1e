import type { WeeklyEvent as EventRow } from '../generated/sqlite/client.js';
import { asObstacle } from '../rules/posts.js';
import { asEventKind, type EventPlan, type EventRecord, type WeeklyEvent } from '../rules/weekly-event.js';
import type { Db } from './database/open.js';
import type { Job, Jobs } from './jobs.js';
import { asDate } from './sql.js';

const fromRow = (row: EventRow): WeeklyEvent => ({
  ...row,
  kind: asEventKind(row.kind) ?? 'match',
  obstacle: asObstacle(row.obstacle),
  setAt: row.setAt.getTime(),
  noticedFor: row.noticedFor?.getTime() ?? null,
  sentAt: row.sentAt?.getTime() ?? null,
  waitedAt: row.waitedAt?.getTime() ?? null,
});

type Key = Pick<WeeklyEvent, 'id' | 'placeId'>;

const jobFor = ({ id, placeId }: Key, dueAt: number): Job => ({ kind: 'weekly-event', subject: id, placeId, dueAt });

export class WeeklyEvents {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  async find(id: string): Promise<WeeklyEvent | null> {
    const row = await this.db.weeklyEvent.findUnique({ where: { id } });
    return row && fromRow(row);
  }

  /** In the order of the week. */
  async of(placeId: string): Promise<WeeklyEvent[]> {
    const orderBy = [{ weekday: 'asc' }, { minute: 'asc' }, { id: 'asc' }] as const;
    return (await this.db.weeklyEvent.findMany({ where: { placeId }, orderBy: [...orderBy] })).map(fromRow);
  }

  /** Stores what a manager chose together with its job, and ends any pause. One that `isMoved` may open again that day. */
  choose(key: Key, plan: EventPlan, now: number, isMoved: boolean): Promise<WeeklyEvent> {
    const { id, placeId } = key;
    const { weekday, minute, channelId, kind, category, roleId } = plan;
    const chosen = { weekday, minute, channelId, kind, category, roleId, emptyWeeks: 0, obstacle: null };
    const timed = { ...chosen, setAt: new Date(now), lastDay: null, waitedAt: null };
    return this.jobs.transaction(async (tx) => {
      await this.jobs.schedule(jobFor(key, now), tx);
      const update = isMoved ? timed : chosen;
      return fromRow(await tx.weeklyEvent.upsert({ where: { id }, create: { id, placeId, ...timed }, update }));
    });
  }

  async remove(id: string): Promise<void> {
    await this.db.weeklyEvent.deleteMany({ where: { id } });
    await this.jobs.cancel('weekly-event', [id]);
  }

  async record(id: string, { noticedFor, sentAt, waitedAt, ...same }: Partial<EventRecord>): Promise<void> {
    const data = { ...same, noticedFor: asDate(noticedFor), sentAt: asDate(sentAt), waitedAt: asDate(waitedAt) };
    await this.db.weeklyEvent.updateMany({ where: { id }, data });
  }

  /** Has each of a place's events work out anew when it is due. */
  async wake(placeId: string, now: number): Promise<void> {
    for (const event of await this.of(placeId)) await this.jobs.schedule(jobFor(event, now));
  }
}
