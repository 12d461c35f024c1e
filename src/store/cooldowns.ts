import type { Db, Tx } from './database/open.js';

/** What may not happen again for a while. Each is known by a keyed hash, so none names anybody. */
export class Cooldowns {
  constructor(private readonly db: Db) {}

  async set(hash: string, time: number): Promise<void> {
    const until = new Date(time);
    await this.db.cooldown.upsert({ where: { hash }, create: { hash, until }, update: { until } });
  }

  /** Sets one that is not stored yet. Of all who try, in any process, only one gets true. */
  async claim(hash: string, time: number, tx: Tx): Promise<boolean> {
    const stored = await tx.$executeRaw`
      INSERT INTO "Cooldown" ("hash", "until") VALUES (${hash}, ${new Date(time)}) ON CONFLICT DO NOTHING`;
    return stored > 0;
  }

  /** When the cooldown ends, if it holds now. */
  async until(hash: string, now: number): Promise<number | null> {
    const until = (await this.db.cooldown.findUnique({ where: { hash } }))?.until.getTime() ?? 0;
    return until > now ? until : null;
  }

  async dropEnded(now: number): Promise<void> {
    await this.db.cooldown.deleteMany({ where: { until: { lte: new Date(now) } } });
  }
}
