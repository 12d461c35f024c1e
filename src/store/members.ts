import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';
import type { Member } from '../generated/sqlite/client.js';
import type { Actor } from '../rules/place.js';
import type { Db } from './database/open.js';

type Named = Pick<Actor, 'id' | 'placeId' | 'name'>;
type NameRow = Pick<Member, 'placeId' | 'userId' | 'name'>;

/** The board that a person last opened or played in a place, and when they turned to it. A typed guess goes there. */
export interface Focus {
  readonly roundId: string;
  readonly at: number;
}

const NAMES_AT_ONCE = 900;

const keyOf = (placeId: string, userId: string): string => `${placeId}:${userId}`;

/** PostgreSQL refuses NUL in text. */
const rowOf = ({ id, placeId, name }: Named): NameRow => ({ placeId, userId: id, name: name.replaceAll('\0', '') });

export class Members {
  /** Short-lived, because another process may erase a member. */
  readonly #stored = new LRUCache<string, NameRow>({ ...growingTo(5000), ttl: 60_000 });
  /** The id of each person's focus, or null if they have none. */
  readonly #focusIds = new LRUCache<string, { id: string | null }>(growingTo(5000));

  constructor(private readonly db: Db) {}

  /** Keeps a player's name, so that they show on boards while offline. */
  async remember(player: Named): Promise<void> {
    const { placeId, userId, name } = rowOf(player);
    if (this.recall(placeId, userId)?.name === name) return;
    await this.db.$executeRaw`
      INSERT INTO "Member" ("placeId", "userId", "name") VALUES (${placeId}, ${userId}, ${name})
      ON CONFLICT ("userId", "placeId") DO UPDATE SET "name" = excluded."name"`;
    this.#stored.set(keyOf(placeId, userId), { placeId, userId, name });
  }

  /**
   * Like `remember`, for someone who starts or plays a round, which becomes their focus. Whoever has never had a board of
   * their own needs none, which spares most players the write.
   */
  async played(player: Named & Pick<Actor, 'at'>, roundId: string, isOwn: boolean): Promise<void> {
    const known = this.#focusIds.get(keyOf(player.placeId, player.id));
    const staysAsItIs = known && (known.id === roundId || (known.id === null && !isOwn));
    await (staysAsItIs ? this.remember(player) : this.#focus(player, roundId, isOwn));
  }

  /** For someone who asks for a board, or names it as the one that they mean. */
  opened(player: Named & Pick<Actor, 'at'>, roundId: string): Promise<void> {
    return this.#focus(player, roundId, true);
  }

  async focusOf(placeId: string, userId: string): Promise<Focus | null> {
    const { focusId, focusAt } = (await this.find(placeId, userId)) ?? {};
    return focusId && focusAt ? { roundId: focusId, at: focusAt.getTime() } : null;
  }

  async #focus(player: Named & Pick<Actor, 'at'>, roundId: string, evenIfNone: boolean): Promise<void> {
    const { placeId, userId, name } = rowOf(player);
    const at = new Date(player.at);
    const [row] = await this.db.$queryRaw<Pick<Member, 'focusId'>[]>`
      INSERT INTO "Member" ("placeId", "userId", "name", "focusId", "focusAt")
      VALUES (${placeId}, ${userId}, ${name}, ${evenIfNone ? roundId : null}, ${at})
      ON CONFLICT ("userId", "placeId") DO UPDATE SET "name" = excluded."name", "focusAt" = excluded."focusAt",
        "focusId" = CASE WHEN "Member"."focusId" IS NULL THEN excluded."focusId" ELSE ${roundId} END
      RETURNING "focusId"`;
    this.#stored.set(keyOf(placeId, userId), { placeId, userId, name });
    this.#focusIds.set(keyOf(placeId, userId), { id: row?.focusId ?? null });
  }

  /** Brings a name up to date, and stores nothing about someone who has never played. */
  async rename(person: Named): Promise<void> {
    const { placeId, userId, name } = rowOf(person);
    const stored = await this.find(placeId, userId);
    if (stored && stored.name !== name) await this.remember(person);
  }

  /** The name that this process stored lately, if it did. */
  recall(placeId: string, userId: string): NameRow | undefined {
    return this.#stored.get(keyOf(placeId, userId));
  }

  async names(placeId: string, userIds: readonly string[]): Promise<Map<string, string>> {
    const rows = userIds.flatMap((userId) => this.recall(placeId, userId) ?? []);
    const missing = userIds.filter((userId) => !this.recall(placeId, userId));
    for (let start = 0; start < missing.length; start += NAMES_AT_ONCE) {
      if (start > 0) await nextTurn();
      const userId = { in: missing.slice(start, start + NAMES_AT_ONCE) };
      rows.push(...(await this.db.member.findMany({ where: { placeId, userId } })));
    }
    return new Map(rows.map(({ userId, name }) => [userId, name]));
  }

  find(placeId: string, userId: string): Promise<Member | null> {
    return this.db.member.findUnique({ where: { userId_placeId: { userId, placeId } } });
  }

  /** The places where a person has played. */
  async placesOf(userId: string): Promise<string[]> {
    return (await this.db.member.findMany({ where: { userId }, select: { placeId: true } })).map(
      ({ placeId }) => placeId,
    );
  }

  async countComputerGame(player: Named, stumped: boolean): Promise<void> {
    const { name, ...key } = rowOf(player);
    await this.db.member.upsert({
      where: { userId_placeId: key },
      create: { ...key, name, computerGames: 1, stumped: Number(stumped) },
      update: { name, computerGames: { increment: 1 }, stumped: { increment: Number(stumped) } },
    });
  }

  forget(): void {
    this.#stored.clear();
    this.#focusIds.clear();
  }
}
