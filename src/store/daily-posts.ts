import type { DailyPost } from '../rules/daily-post.js';
import { asObstacle } from '../rules/posts.js';
import type { Db } from './database/open.js';
import type { Jobs } from './jobs.js';

type Outcome = Partial<Pick<DailyPost, 'lastDay' | 'sentAt' | 'obstacle' | 'refusedDays'>>;

export class DailyPosts {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  async find(placeId: string): Promise<DailyPost | null> {
    const row = await this.db.dailyPost.findUnique({ where: { placeId } });
    const obstacle = asObstacle(row?.obstacle ?? null);
    return row && { ...row, obstacle, setAt: row.setAt.getTime(), sentAt: row.sentAt?.getTime() ?? null };
  }

  /** Stores what a manager chose together with its job. Whether a post has gone out is left as it stands. */
  async choose(post: DailyPost, dueAt: number): Promise<void> {
    const { placeId, isOn, channelId, minute, roleId, obstacle, refusedDays } = post;
    const chosen = { isOn, channelId, minute, roleId, obstacle, refusedDays, setAt: new Date(post.setAt) };
    await this.jobs.transaction(async (tx) => {
      // If Discord refused today's post, it is tried again, since the manager may just have mended the cause.
      await tx.dailyPost.updateMany({ where: { placeId, obstacle: { not: null } }, data: { lastDay: null } });
      await tx.dailyPost.upsert({ where: { placeId }, create: { placeId, ...chosen }, update: chosen });
      await this.jobs.schedule({ kind: 'daily-post', subject: placeId, placeId, dueAt }, tx);
    });
  }

  async record(placeId: string, { sentAt, ...outcome }: Outcome): Promise<void> {
    await this.db.dailyPost.updateMany({
      where: { placeId },
      data: { ...outcome, sentAt: sentAt ? new Date(sentAt) : null },
    });
  }
}
