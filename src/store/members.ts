import { LRUCache } from 'lru-cache';
import type { Member } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';

interface Named {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
}

const keyOf = (guildId: string, userId: string): string => `${guildId}:${userId}`;

export class Members {
  /** Short-lived, because another process may erase a member. */
  readonly #names = new LRUCache<string, string>({ max: 5000, ttl: 60_000 });

  constructor(private readonly db: Db) {}

  /** Keeps a player's name, so that they show on boards while offline. */
  async remember({ id: userId, guildId, name }: Named): Promise<void> {
    if (this.#names.get(keyOf(guildId, userId)) === name) return;
    const key = { userId, guildId };
    // PostgreSQL refuses NUL in text.
    const data = { name: name.replaceAll('\0', '') };
    await this.db.member.upsert({ where: { userId_guildId: key }, create: { ...key, ...data }, update: data });
    this.#names.set(keyOf(guildId, userId), name);
  }

  async names(guildId: string, userIds: readonly string[]): Promise<Map<string, string>> {
    const names = new Map<string, string>();
    for (const userId of userIds) {
      const name = this.#names.get(keyOf(guildId, userId));
      if (name !== undefined) names.set(userId, name);
    }
    const missing = userIds.filter((userId) => !names.has(userId));
    if (missing.length === 0) return names;
    const rows = await this.db.member.findMany({ where: { guildId, userId: { in: missing } } });
    for (const { userId, name } of rows) names.set(userId, name);
    return names;
  }

  find(guildId: string, userId: string): Promise<Member | null> {
    return this.db.member.findUnique({ where: { userId_guildId: { userId, guildId } } });
  }

  async countComputerGame(player: Named, stumped: boolean): Promise<void> {
    await this.remember(player);
    await this.db.member.updateMany({
      where: { userId: player.id, guildId: player.guildId },
      data: { computerGames: { increment: 1 }, stumped: { increment: Number(stumped) } },
    });
  }

  forget(): void {
    this.#names.clear();
  }
}
