import type { Crown as CrownRow } from '../generated/sqlite/client.js';
import { periodKey } from '../rules/calendar.js';
import { type Champion, type Crown, CROWN_STATES, ROLE_FAULTS, type Winner } from '../rules/champion.js';
import { asObstacle } from '../rules/posts.js';
import type { Db, Tx } from './database/open.js';
import type { Jobs } from './jobs.js';
import { asDate } from './sql.js';

type Outcome = Partial<Pick<Champion, 'newsWeek' | 'season' | 'sentFor' | 'sentAt' | 'roleFault' | 'obstacle'>>;

const REIGNING = { state: { in: ['owed', 'worn'] } };

const crownFrom = (row: CrownRow): Crown => ({
  ...row,
  state: CROWN_STATES.find((name) => name === row.state) ?? 'lost',
});

/** Who is to have a server's role is stored here first. Its job then makes Discord agree. */
export class Champions {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  async find(placeId: string): Promise<Champion | null> {
    const row = await this.db.champion.findUnique({ where: { placeId } });
    const obstacle = asObstacle(row?.obstacle ?? null);
    const roleFault = ROLE_FAULTS.find((name) => name === row?.roleFault) ?? null;
    return row && { ...row, obstacle, roleFault, sentAt: row.sentAt?.getTime() ?? null };
  }

  async crowns(placeId: string): Promise<Crown[]> {
    return (await this.db.crown.findMany({ where: { placeId }, orderBy: { userId: 'asc' } })).map(crownFrom);
  }

  async placesCrowning(userId: string): Promise<string[]> {
    return (await this.db.crown.findMany({ where: { userId } })).map(({ placeId }) => placeId);
  }

  wake(placeId: string, dueAt: number, tx?: Tx): Promise<void> {
    return this.jobs.schedule({ kind: 'champion', subject: placeId, placeId, dueAt }, tx);
  }

  /** Turns it on or changes it. Whoever reigns is owed the role. */
  choose(choice: Pick<Champion, 'placeId' | 'roleId' | 'channelId' | 'week' | 'season'>, at: number): Promise<void> {
    const { placeId } = choice;
    return this.jobs.transaction(async (tx) => {
      const update = { ...choice, roleFault: null, obstacle: null };
      await tx.champion.upsert({ where: { placeId }, create: choice, update });
      await tx.crown.updateMany({ where: { placeId, ...REIGNING }, data: { state: 'owed' } });
      await this.wake(placeId, at, tx);
    });
  }

  turnOff(placeId: string, at: number): Promise<void> {
    return this.jobs.transaction(async (tx) => {
      await tx.champion.updateMany({ where: { placeId }, data: { roleId: null, newsWeek: null, obstacle: null } });
      await tx.crown.updateMany({ where: { placeId, ...REIGNING }, data: { state: 'lost' } });
      await this.wake(placeId, at, tx);
    });
  }

  depose(placeId: string, userId: string, at: number): Promise<void> {
    return this.jobs.transaction(async (tx) => {
      const { count } = await tx.crown.updateMany({ where: { placeId, userId, ...REIGNING }, data: { state: 'lost' } });
      if (count > 0) await this.wake(placeId, at, tx);
    });
  }

  /** Moves on to `week`, with the winners of one before it if there are any. Of two processes, only the first does. */
  decide(before: Champion, week: string, won: { week: string; winners: readonly Winner[] } | null): Promise<void> {
    const { placeId, season } = before;
    return this.jobs.transaction(async (tx) => {
      const data = { week, newsWeek: won?.week };
      const { count } = await tx.champion.updateMany({ where: { placeId, week: before.week }, data });
      if (count === 0 || !won) return;
      await tx.crown.updateMany({ where: { placeId, ...REIGNING }, data: { state: 'lost' } });
      const period = periodKey('week', { day: won.week, season });
      for (const { userId, points } of won.winners) {
        // They may have erased their data while Discord was asked about them.
        if ((await tx.standing.count({ where: { placeId, period, userId } })) === 0) continue;
        const [key, update] = [
          { placeId, userId },
          { state: 'owed', points },
        ];
        await tx.crown.upsert({ where: { placeId_userId: key }, create: { ...key, ...update }, update });
      }
    });
  }

  async record(placeId: string, { sentAt, ...outcome }: Outcome): Promise<void> {
    const data = { ...outcome, sentAt: asDate(sentAt) };
    await this.db.champion.updateMany({ where: { placeId }, data });
  }

  /** False if its state is no longer the one that was read, as after an erasure. */
  async change(
    { placeId, userId, state }: Crown,
    data: Partial<Pick<Crown, 'state' | 'givenRoleId'>>,
  ): Promise<boolean> {
    return (await this.db.crown.updateMany({ where: { placeId, userId, state }, data })).count > 0;
  }

  /** Deletes the crowns that have nothing left to take back, and those of erased people in any case. */
  async tidy(placeId: string, tried: readonly Crown[]): Promise<void> {
    const erasedIds = tried.filter(({ state }) => state === 'erased').map(({ userId }) => userId);
    const OR = [
      { state: 'lost', givenRoleId: null },
      { state: 'erased', userId: { in: erasedIds } },
    ];
    await this.db.crown.deleteMany({ where: { placeId, OR } });
  }
}
